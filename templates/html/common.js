/* exported element, make, filled, say, shelved, holdTaps */

/** In milliseconds. Taps closer together than this are a double tap. */
const DOUBLE_TAP = 500;
let tapsHeldUntil = 0;

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {string} tag
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * A text with each {name} filled in.
 * @param {string | undefined} text
 * @param {Record<string, string | number>} values
 * @returns {string}
 */
function filled(text, values) {
  return (text ?? "").replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Sets an element's text from one of its data attributes, filling in each {name}.
 * @param {string} id
 * @param {string} wording
 * @param {Record<string, string | number>} values
 * @returns {void}
 */
function say(id, wording, values = {}) {
  element(id).textContent = filled(element(id).dataset[wording], values);
}

/**
 * A copy of one of the drawings that the page keeps for its script, if it has that one.
 * @param {string} kind
 * @param {number} index
 * @returns {Node | string}
 */
function shelved(kind, index) {
  const shelf = /** @type {HTMLTemplateElement | null} */ (document.querySelector(`template.${kind}`));
  return shelf?.content.children[index]?.cloneNode(true) ?? "";
}

/**
 * Keeps the second half of a double tap from pressing a button whose question is still unseen.
 * @returns {void}
 */
function holdTaps() {
  tapsHeldUntil = performance.now() + DOUBLE_TAP;
}

document.addEventListener(
  "click",
  (event) => {
    // A press from the keyboard has no detail.
    if (event.detail === 0 || event.timeStamp >= tapsHeldUntil) return;
    if (!(/** @type {Element} */ (event.target).closest("[data-step], #replies, #restart, #once-more"))) return;
    event.stopPropagation();
    event.preventDefault();
  },
  { capture: true },
);
