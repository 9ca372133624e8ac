/* global element, make, say, game, begin, showStep, drawing, randomBelow */

/**
 * @typedef {object} Spelling A card is the number of its pair. Every list has its top card first.
 * @property {"cut" | "spell" | "last" | "result"} step
 * @property {number[][]} piles The packet; or the face-down pile, then the face-up one.
 * @property {number[][]} aside
 * @property {number[]} chosen The pile for each letter so far of the present part of the phrase.
 * @property {number} cuts
 */

/** @type {{pairs: number, steps: string[][][]}} Each step is its words, and each word its letters. */
const trick = JSON.parse(game.dataset.trick ?? "{}");
const SIDES = ["left", "right"];

/**
 * @param {number} card
 * @returns {Element}
 */
function face(card) {
  return drawing(`mate-${card}`);
}

/**
 * @param {number[]} pile
 * @param {number} count
 * @returns {number[]} The pile with so many cards moved from its top to its bottom.
 */
function turned(pile, count) {
  return [...pile.slice(count), ...pile.slice(0, count)];
}

/**
 * @param {Spelling} state
 * @returns {void}
 */
function showPiles({ piles, aside, chosen }) {
  const words = trick.steps[aside.length];
  let place = 0;
  const shown = (/** @type {string} */ letter) => {
    const made = make(place === chosen.length ? "mark" : "span", letter);
    made.className = SIDES[chosen[place++]] ?? "";
    return made;
  };
  element("spelling").replaceChildren(...words.map((word) => make("span", ...word.map(shown))));
  element("left-top").replaceChildren(drawing("back"));
  element("right-top").replaceChildren(face(piles[1][0]));
  say("progress", "text", { letter: words.flat()[chosen.length], count: piles[0].length, aside: aside.length });
}

/**
 * @param {Spelling} state
 * @returns {void}
 */
function render(state) {
  const { step, piles, aside, cuts } = state;
  const tops = piles.map(([top]) => top);
  if (step === "cut") {
    say("cuts", cuts > 0 ? "text" : "none", { count: cuts });
    element("fan").replaceChildren(...["back", "back", "back"].map(drawing));
  } else if (step === "spell") {
    showPiles(state);
  } else if (step === "last") {
    element("last-two").replaceChildren(drawing("back"), face(tops[1]));
  } else {
    say("verdict", tops[0] === tops[1] ? "match" : "miss");
    element("last-pair").replaceChildren(...tops.map(face));
    element("aside").replaceChildren(...aside.map((pair) => make("li", ...pair.map(face))));
  }
  // Within a step the focus stays where it is, and quick taps are meant.
  if (game.dataset.now !== step) showStep(step);
}

/**
 * @param {Spelling} state
 * @param {number} side
 * @returns {Partial<Spelling>}
 */
function spellLetter(state, side) {
  const piles = state.piles.map((pile, index) => turned(pile, Number(index === side)));
  const chosen = [...state.chosen, side];
  if (chosen.length < trick.steps[state.aside.length].flat().length) return { piles, chosen };
  const aside = [...state.aside, piles.map(([top]) => top)];
  const step = aside.length < trick.steps.length ? "spell" : "last";
  return { step, piles: piles.map((pile) => pile.slice(1)), aside, chosen: [] };
}

const stacked = Array.from({ length: 2 * trick.pairs }, (_, place) => place % trick.pairs);
const letterCounts = trick.steps.map((words) => words.flat().length + words.length);
game.style.setProperty("--letters", String(Math.max(...letterCounts)));
game.style.setProperty("--piled", String(trick.pairs));
const go = begin(/** @type {Spelling} */ ({ step: "cut", piles: [stacked], aside: [], chosen: [], cuts: 0 }), render);
element("cut").addEventListener("click", () =>
  go(({ piles: [packet], cuts }) => ({ piles: [turned(packet, 1 + randomBelow(packet.length - 1))], cuts: cuts + 1 })),
);
element("split").addEventListener("click", () =>
  go(({ piles: [packet] }) => ({ step: "spell", piles: [packet.slice(0, trick.pairs), packet.slice(trick.pairs).reverse()] })),
);
SIDES.forEach((id, side) => element(id).addEventListener("click", () => go((state) => spellLetter(state, side))));
element("turn").addEventListener("click", () => go(() => ({ step: "result" })));
