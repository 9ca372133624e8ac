/* global element, make, filled, game, begin, showStep, shelved, randomBelow */
/* exported trick, word, board, cell, card, shuffled, upTo, perform */

/** @type {{trick: any, words: Record<string, string>}} Each act's script says what its trick is. */
const { trick, words } = JSON.parse(game.dataset.act ?? "{}");

/**
 * @typedef {object} View What is on the screen.
 * @property {string} prompt
 * @property {() => Node[]} scene It is drawn once there is a stage to measure.
 * @property {string} [status]
 * @property {[string, () => void][]} [moves] With none at all, the game is over.
 */

/** @type {HTMLElement} Where boards are being drawn. */
let boardsIn;

/**
 * @param {string} id
 * @param {string | number} number
 * @param {string | number} other
 * @returns {string}
 */
function word(id, number = "", other = "") {
  return filled(words[id], { number, other });
}

/**
 * @param {number} count
 * @returns {number[]} From 0.
 */
function upTo(count) {
  return [...Array(count).keys()];
}

/**
 * @template Item
 * @param {Item[]} items
 * @returns {Item[]}
 */
function shuffled(items) {
  const left = [...items];
  return items.map(() => left.splice(randomBelow(left.length), 1)[0]);
}

/**
 * A button, if something comes of pressing it.
 * @param {string} classes
 * @param {string} name What a screen reader calls it.
 * @param {Node | string} content
 * @param {(() => void) | false} [press]
 * @returns {HTMLElement}
 */
function cell(classes, name, content, press) {
  const made = make(press ? "button" : "span", content);
  Object.assign(made, { className: classes, ariaLabel: name }, press ? { type: "button", onclick: press } : { role: "img" });
  return made;
}

/**
 * @param {number} index
 * @param {string} name
 * @param {(() => void) | false} [press]
 * @returns {HTMLElement}
 */
function card(index, name, press) {
  return cell("card", name, shelved("faces", index), press);
}

/**
 * Cells as large as fit the stage, or one of so many bands of it.
 * @param {HTMLElement[]} cells
 * @param {{across?: number, bands?: number}} layout With no `across`, whichever is best.
 * @returns {HTMLElement}
 */
function board(cells, { across = 0, bands = 1 } = {}) {
  const [made, shape] = [make("span", ...cells), cells[0].matches(".card") ? 1.4 : 1];
  const [width, height] = [boardsIn.clientWidth - 16, boardsIn.clientHeight / bands - (bands > 1 ? 20 : 12)];
  const side = (/** @type {number} */ columns) => Math.min(width / columns - 3, (height / Math.ceil(cells.length / columns) - 3) / shape);
  const columns = across || upTo(cells.length).reduce((best, each) => (side(each + 1) > side(best) ? each + 1 : best), 1);
  const longest = Math.max(2, ...cells.map((each) => (shape === 1 ? (each.textContent ?? "").length : 0)));
  const measures = { across: columns, side: `${Math.max(8, Math.min(260, side(columns)))}px`, shape, type: Math.min(0.42, 1.5 / longest) };
  Object.entries(measures).forEach(([name, value]) => made.style.setProperty(`--${name}`, String(value)));
  made.className = "board";
  return made;
}

/**
 * Runs an act's game, as spectator or as magician.
 * @template State
 * @param {() => Node[]} sight What the menu shows.
 * @param {(isTheMagician: boolean) => State} start
 * @param {(state: State, go: (changes: Partial<State>) => void) => View} view
 * @returns {void}
 */
function perform(sight, start, view) {
  /** @type {{state?: State}} */
  let shown = {};
  const controls = () => [...game.querySelectorAll(/** @type {"button"} */ ("#scene button, #moves button"))];
  const render = (now = shown) => {
    const { state } = (shown = now);
    boardsIn = element(state ? "scene" : "sight");
    if (!state) {
      if (game.dataset.now !== "menu") showStep("menu");
      return boardsIn.replaceChildren(...sight());
    }
    const { prompt, scene, status = "", moves } = view(state, (changes) => go(() => ({ state: { ...state, ...changes } })));
    const focused = controls().findIndex((control) => control === document.activeElement);
    const isANewStep = game.dataset.now !== "turn" || element("prompt").textContent !== prompt;
    [element("prompt").textContent, element("status").textContent, element("again").hidden] = [prompt, status, Boolean(moves)];
    element("moves").replaceChildren(...(moves ?? []).map(([label, press]) => cell("", label, label, press)));
    if (isANewStep) showStep("turn");
    boardsIn.replaceChildren(...scene());
    if (!isANewStep && focused >= 0) (controls()[focused] ?? controls()[0])?.focus();
  };
  const go = begin(/** @type {typeof shown} */ ({ state: undefined }), render);
  element("watch").addEventListener("click", () => go(() => ({ state: start(false) })));
  element("practise").addEventListener("click", () => go(() => ({ state: start(true) })));
  // A slide has no size until it is shown.
  new ResizeObserver(() => render()).observe(game);
}
