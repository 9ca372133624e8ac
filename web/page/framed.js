// One of the engine's web pages, running in a window over the app.
import { showDialog } from "./dialog.js";
import { blobAddress, el } from "./dom.js";
import { lendTypefaces } from "./engine.js";
import { withProgress } from "./progress.js";
import { store } from "./store.js";
import { word } from "./words.js";

/**
 * @param {string} title
 * @param {Document} page
 * @param {HTMLElement} [caption]
 * @returns {HTMLElement} What holds the page and its caption.
 */
export function showPage(title, page, caption) {
  page.head.append(el("style", {}, STYLE));
  // The app's policy allows no script that is written inline, but its own.
  const script = page.querySelector("script");
  const src = blobAddress(script?.textContent ?? "", "text/javascript");
  script?.replaceWith(el("script", { src }));
  const frame = el("iframe", { title, srcdoc: `<!DOCTYPE html>${page.documentElement.outerHTML}` });
  const holder = el("div", { class: "framed" }, frame, caption);
  const dialog = showDialog(title, "large", holder);
  frame.addEventListener("load", () => {
    if (frame.contentDocument) lendTypefaces(frame.contentDocument);
    frame.contentWindow?.addEventListener("keydown", (event) => event.key === "Escape" && dialog.close());
    frame.contentWindow?.focus();
    if (!caption) frame.contentDocument?.querySelector("button")?.focus();
  });
  dialog.addEventListener("close", () => URL.revokeObjectURL(src));
  return holder;
}

/**
 * Runs the slides full screen. Where the browser will not have that, they run in the window.
 * @param {number} part
 * @returns {Promise<undefined>}
 */
export async function present(part) {
  /** @type {[Plan, string]} */
  const [, html] = await withProgress((engine) => engine.make(store.job, ["html", part]));
  const page = new DOMParser().parseFromString(html, "text/html");
  const holder = showPage(word("app-present"), page, el("p", {}, word("app-present-keys")));
  holder.addEventListener("fullscreenchange", () => document.fullscreenElement || holder.closest("dialog")?.close());
  if (document.fullscreenEnabled) await holder.requestFullscreen().catch(() => undefined);
}

const STYLE = `
  html, body { font-family: Cards, system-ui, sans-serif; }
  :focus-visible { outline-color: #2a7fd4; }
  #full-screen { display: none; }
`;
