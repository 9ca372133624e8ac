/* global element, say, showStep, drawing, randomBelow */

/** @type {{pairs: number, steps: string[][][]}} Each step is its words, and each word its letters. */
const trick = JSON.parse(element("game").dataset.trick ?? "{}");

/** @type {number[]} A card is the number of its pair. Every list has its top card first. */
let packet = [];
/** @type {number[][]} The face-down pile, then the face-up one. */
let piles = [];
/** @type {number[][]} */
let aside = [];
let cuts = 0;
/** How many letters of the present step have been spelt. */
let spelt = 0;

/**
 * @param {string[]} names
 * @returns {HTMLLIElement}
 */
function pairOf(names) {
  const item = document.createElement("li");
  item.append(...names.map(drawing));
  return item;
}

/**
 * @param {number} card
 * @returns {string}
 */
function face(card) {
  return `mate-${card}`;
}

/** @returns {void} */
function restack() {
  packet = Array.from({ length: 2 * trick.pairs }, (_, place) => place % trick.pairs);
  aside = [];
  cuts = 0;
  spelt = 0;
  element("cuts").textContent = "";
}

/** @returns {void} */
function showPiles() {
  const words = trick.steps[aside.length];
  let place = 0;
  const letters = words.flatMap((word) => [
    ...word.map((letter) => {
      const shown = document.createElement(place++ === spelt ? "mark" : "span");
      shown.textContent = letter;
      return shown;
    }),
    " ",
  ]);
  element("spelling").replaceChildren(...letters);
  element("left-top").replaceChildren(drawing("back"));
  element("right-top").replaceChildren(drawing(face(piles[1][0])));
  say("progress", "text", { letter: words.flat()[spelt], count: piles[0].length, aside: aside.length });
}

/**
 * @param {number[]} pile
 * @returns {void}
 */
function spellLetter(pile) {
  pile.push(...pile.splice(0, 1));
  spelt += 1;
  if (spelt === trick.steps[aside.length].flat().length) {
    aside.push(piles.flatMap((each) => each.splice(0, 1)));
    spelt = 0;
  }
  if (aside.length < trick.steps.length) {
    showPiles();
  } else {
    element("last-two").replaceChildren(pairOf(["back", face(piles[1][0])]));
    showStep("last", "suspense");
  }
}

element("cut").addEventListener("click", () => {
  packet.push(...packet.splice(0, 1 + randomBelow(packet.length - 1)));
  cuts += 1;
  say("cuts", "text", { count: cuts });
});
element("split").addEventListener("click", () => {
  piles = [packet.slice(0, trick.pairs), packet.slice(trick.pairs).reverse()];
  showPiles();
  showStep("spell", "prompt");
});
element("left").addEventListener("click", () => spellLetter(piles[0]));
element("right").addEventListener("click", () => spellLetter(piles[1]));
element("reveal").addEventListener("click", () => {
  const last = piles.flat();
  say("verdict", last[0] === last[1] ? "match" : "miss");
  element("last-pair").replaceChildren(pairOf(last.map(face)));
  element("aside").replaceChildren(...aside.map((pair) => pairOf(pair.map(face))));
  showStep("result", "verdict");
});
element("again").addEventListener("click", () => {
  restack();
  showStep("cut", "cut");
});
restack();
element("game").hidden = false;
