// Limits, long work, and an engine that falls over.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { run } from "./command.js";
import { at, closeBrowser, open, until } from "./tab.js";

after(closeBrowser);

/**
 * Runs in each worker. A plan with one of these titles never ends or panics, and so does a
 * download with the word "download" before it. After "starve", memory is all used up for real.
 */
function inWorkers() {
  const { plan, download } = self.wasm_bindgen_engine;
  let settings = "";
  const misbehave = (when) => {
    while (settings.includes(`"${when}hang"`)) self.reportPages(1, 4);
    if (settings.includes(`"${when}panic"`)) {
      self.reportPanic("a panic for the test");
      throw new WebAssembly.RuntimeError("unreachable");
    }
    if (settings.includes(`"${when}starve"`)) self.memory.grow(65_536 - self.memory.buffer.byteLength / 65_536);
  };
}
