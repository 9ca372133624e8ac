/* exported element, filled, say, showStep, drawing, randomBelow */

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
 * A text with each {name} filled in.
 * @param {string} text
 * @param {Record<string, string | number>} values
 * @returns {string}
 */
function filled(text, values) {
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Sets an element's text from one of its data attributes, filling in each {name}.
 * @param {string} id
 * @param {string} wording
 * @param {Record<string, string | number>} values
 * @returns {void}
 */
function say(id, wording, values = {}) {
  element(id).textContent = filled(element(id).dataset[wording] ?? "", values);
}

/**
 * Shows one step of the game, and moves the keyboard and screen reader to it.
 * @param {string} step
 * @param {string} focusId
 * @returns {void}
 */
function showStep(step, focusId) {
  for (const part of element("game").querySelectorAll("[data-step]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-step") !== step);
  }
  element(focusId).focus();
}

/**
 * A copy of one of the page's drawings.
 * @param {string} name
 * @returns {Node}
 */
function drawing(name) {
  const found = document.querySelector(`figure [data-name="${name}"]`);
  if (!found) throw new Error(`the page has no drawing called ${name}`);
  return found.cloneNode(true);
}

/**
 * @param {number} bound
 * @returns {number}
 */
function randomBelow(bound) {
  return Math.floor(Math.random() * bound);
}
