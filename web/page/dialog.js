// A window over the page.
import { button, el, icon } from "./dom.js";
import { addDialogStep } from "./steps.js";
import { word } from "./words.js";

/**
 * @param {string} title
 * @param {"small" | "large"} size
 * @param {...import("./dom.js").Child} contents
 * @returns {HTMLDialogElement}
 */
export function showDialog(title, size, ...contents) {
  const close = button(icon("close"), () => dialog.close(), { "aria-label": word("app-close"), class: "plain" });
  const dialog = el(
    "dialog",
    { class: size, "aria-label": title, onclose: () => dialog.remove() },
    el("div", { class: "head" }, el("h2", {}, title), close),
    ...contents,
  );
  document.body.append(dialog);
  dialog.showModal();
  if (size === "large") addDialogStep();
  return dialog;
}
