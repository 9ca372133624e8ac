// Long work, in a worker of its own that can be stopped.
import { showDialog } from "./dialog.js";
import { button, el } from "./dom.js";
import { Engine } from "./engine.js";
import { word } from "./words.js";

/** Quicker work is over before a window could be read. */
const QUIET_MILLISECONDS = 400;

/**
 * @template Result
 * @param {(engine: Engine) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function withProgress(work) {
  const engine = new Engine();
  const bar = el("progress", { "aria-label": word("app-making") });
  engine.onpages = (value, max) => Object.assign(bar, { max, value });
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const timer = setTimeout(() => {
    dialog = showDialog(
      word("app-making"),
      "small",
      bar,
      button(word("app-cancel"), () => dialog?.close()),
    );
    dialog.addEventListener("close", () => engine.stop());
  }, QUIET_MILLISECONDS);
  try {
    return await work(engine);
  } finally {
    clearTimeout(timer);
    dialog?.close();
    // Its memory, which may have grown large, goes with it.
    engine.stop();
  }
}
