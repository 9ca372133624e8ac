// Runs the engine, off the page's own thread. It answers each call in turn.

/** @type {Promise<Record<string, (...values: unknown[]) => unknown>> | undefined} */
let started;
let lastPanic = "";

/** @param {Reply} reply */
function sendReply(reply) {
  self.postMessage(reply);
}

Object.assign(self, {
  /** @param {number} done @param {number} all */
  reportPages: (done, all) => sendReply({ pages: [done, all] }),
  /** @param {string} message */
  reportPanic: (message) => (lastPanic = message),
});

self.onmessage = async (/** @type {MessageEvent<WebAssembly.Module | [string, ...unknown[]]>} */ { data }) => {
  if (!Array.isArray(data)) {
    started = wasm_bindgen({ module_or_path: data }).then(() => new wasm_bindgen.Engine());
    return;
  }
  const [method, ...values] = data;
  try {
    sendReply({ result: (await started)?.[method](...values) });
  } catch (thrown) {
    // A refusal is JSON. Running out of memory is a trap with no panic before it.
    sendReply(
      typeof thrown === "string" && thrown.startsWith("{")
        ? { refusal: thrown }
        : { crash: lastPanic || String(thrown) },
    );
  }
};
