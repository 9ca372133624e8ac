/* global element, holdTaps */
/* exported begin, showStep, drawing, randomBelow */

const game = element("game");

/**
 * Starts a game. Each state is kept, so that any move can be taken back, even starting again.
 * @template State
 * @param {State} first
 * @param {(state: State) => void} render
 * @returns {(move: (state: State) => Partial<State>) => void} Makes a move.
 */
function begin(first, render) {
  const states = [first];
  const present = () => states[states.length - 1];
  const refresh = () => {
    element("undo").ariaDisabled = String(states.length === 1);
    render(present());
  };
  const go = (/** @type {(state: State) => Partial<State>} */ move) => {
    states.push({ ...present(), ...move(present()) });
    refresh();
  };
  element("undo").addEventListener("click", () => {
    if (states.length > 1) states.pop();
    refresh();
  });
  for (const id of ["restart", "again"]) element(id).addEventListener("click", () => go(() => first));
  game.hidden = false;
  refresh();
  return go;
}

/**
 * Shows one step of the game, and moves the keyboard and screen reader to its heading.
 * @param {string} step
 * @returns {void}
 */
function showStep(step) {
  const isUnderWay = game.dataset.now !== undefined;
  game.dataset.now = step;
  for (const part of game.querySelectorAll("[data-step]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-step") !== step);
  }
  if (!isUnderWay) return;
  holdTaps();
  game.scrollIntoView({ block: "nearest" });
  game.querySelector(/** @type {"h2"} */ (`[data-step=${step}] h2`))?.focus({ preventScroll: true });
}

/**
 * A copy of one of the drawings in the page's figures.
 * @param {string} name
 * @returns {Element}
 */
function drawing(name) {
  const found = document.querySelector(`figure [data-name="${name}"]`);
  if (!found) throw new Error(`the page has no drawing called ${name}`);
  return /** @type {Element} */ (found.cloneNode(true));
}

/**
 * @param {number} bound
 * @returns {number}
 */
function randomBelow(bound) {
  return Math.floor(Math.random() * bound);
}
