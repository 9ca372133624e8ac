// Runs the engine, off the page's own thread. It answers each call in turn.

/** @type {Promise<Record<string, (...values: unknown[]) => unknown>> | undefined} */
let started;
let lastPanic = "";

/** @param {Reply} reply */
function sendReply(reply) {
  self.postMessage(reply);
}

/** No font has these, so they show how the browser marks a character that it lacks. */
const UNASSIGNED = ["\u0378", "\u{10fffd}"];

/**
 * Draws words that the engine's fonts lack, laid out as its `Drawn` describes.
 * @param {string} text
 * @param {boolean} isBold
 * @param {number} em In pixels.
 * @returns {Uint16Array | undefined} The length of a row, and then each pixel's opacity.
 */
function drawText(text, isBold, em) {
  const [canvas, font] = [new OffscreenCanvas(1, 1), `${isBold ? 600 : 400} ${em}px sans-serif`];
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return undefined;
  pen.font = font;
  const measures = (/** @type {string} */ character) => {
    const it = pen.measureText(character);
    return [it.width, it.actualBoundingBoxRight, it.actualBoundingBoxAscent, it.actualBoundingBoxDescent].join();
  };
  const [marks, width] = [UNASSIGNED.map(measures), Math.ceil(pen.measureText(text).width) + 2 * em];
  if (width > 32 * em || text.match(/[\p{L}\p{N}]/gu)?.some((it) => marks.includes(measures(it)))) return undefined;
  Object.assign(canvas, { width, height: 2.5 * em });
  pen.font = font;
  pen.fillText(text, em, 1.5 * em);
  const { data } = pen.getImageData(0, 0, width, canvas.height);
  const drawn = new Uint16Array(1 + data.length / 4).fill(width);
  for (let pixel = 1; pixel < drawn.length; pixel++) drawn[pixel] = data[4 * pixel - 1];
  return drawn;
}

Object.assign(self, {
  drawText,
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
