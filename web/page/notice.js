// An error or a warning, with its fixes as buttons.
import { button, el } from "./dom.js";
import { change } from "./store.js";
import { speech } from "./words.js";

/**
 * The engine's messages are made to follow "error:".
 * @param {string} text
 * @returns {string}
 */
export function sentence(text) {
  const startsWithAName = /^[^\s]*[./\d][^\s]*:/.test(text);
  return startsWithAName ? text : text.charAt(0).toLocaleUpperCase(speech.language) + text.slice(1);
}

/**
 * @param {Diagnostic} diagnostic
 * @param {"fault" | "warning" | "remark"} kind
 * @param {(...changes: Change[]) => void} apply
 * @returns {HTMLElement}
 */
export function notice({ text, hints }, kind, apply = change) {
  const fixes = hints.filter((hint) => hint.changes.length > 0);
  const advice = hints.filter((hint) => hint.changes.length === 0);
  return el(
    "div",
    { class: `notice ${kind}` },
    el("p", { class: "what" }, sentence(text)),
    ...fixes.map((hint) => button(sentence(hint.text), () => apply(...hint.changes), { class: "fix" })),
    ...advice.map((hint) => el("p", {}, sentence(hint.text))),
  );
}
