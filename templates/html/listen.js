/* global element, filled, show */

/**
 * @typedef {{groups: {members: number[]}[], marks: number}} AskedCard
 * @typedef {{labels: string[], cards: AskedCard[]}} AskedDeck
 */

const NOT_THERE = -1;

/** @type {AskedDeck[]} */
const askedDecks = JSON.parse(element("replies").dataset.decks ?? "[]");
const askedCards = askedDecks.flatMap((deck) => deck.cards);
const allSlides = [...document.querySelectorAll(".slide")];
const asking = [...document.querySelectorAll('.slide[data-cue="ask"]')];
const replies = [...element("replies").querySelectorAll("button")];

/** @type {Map<AskedCard, number>} The group that the class named on each card. One passed over is a no. */
const heard = new Map();
let onScreen = allSlides[0];

/**
 * The secret that fits what was heard, and the cards that were lied about.
 * @param {AskedDeck} deck
 * @returns {{label: string, lies: AskedCard[]} | undefined}
 */
function secretOf({ labels, cards }) {
  const liesAllowed = cards.some((card) => card.marks !== 0) ? 1 : 0;
  const tried = labels.map((label, index) => {
    const truth = (/** @type {AskedCard} */ card) => card.groups.findIndex((group) => group.members.includes(index + 1));
    return { label, lies: cards.filter((card) => truth(card) !== (heard.get(card) ?? NOT_THERE)) };
  });
  return tried.find(({ lies }) => lies.length <= liesAllowed);
}

/** @returns {string} */
function verdict() {
  const { found = "", none = "", lie = "", truth = "" } = element("found").dataset;
  const secrets = askedDecks.flatMap((deck) => secretOf(deck) ?? []);
  if (secrets.length < askedDecks.length) return none;
  const [secret, month] = secrets.map(({ label }) => label);
  const lies = secrets.flatMap(({ lies }) => lies).map((card) => filled(lie, { number: askedCards.indexOf(card) + 1 }));
  const honesty = askedCards.some((card) => card.marks !== 0) && lies.length === 0 ? [truth] : lies;
  return [filled(found, { secret, month }), ...honesty].join("\n");
}

document.addEventListener("slide", (event) => {
  onScreen = /** @type {Element} */ (event.target);
  const card = askedCards[asking.indexOf(onScreen)];
  if (allSlides.indexOf(onScreen) < allSlides.indexOf(asking[0])) heard.clear();
  element("found").textContent = "";
  element("replies").hidden = !card;
  element("once-more").hidden = onScreen.getAttribute("data-cue") !== "verdict";
  for (const button of card ? replies : []) {
    const group = Number(button.dataset.group);
    button.hidden = group >= card.groups.length;
    button.ariaPressed = String(heard.get(card) === group);
  }
});
// The page speaks only if it was told the answers. Otherwise the teacher is the magician.
document.addEventListener("advance", (event) => {
  if (onScreen.getAttribute("data-cue") !== "verdict" || heard.size === 0 || element("found").textContent) return;
  element("found").textContent = verdict();
  event.preventDefault();
});
document.addEventListener("keydown", (event) => {
  if (element("replies").hidden || event.ctrlKey || event.metaKey || event.altKey) return;
  const hasTheKey = (/** @type {HTMLElement} */ button) => button.ariaKeyShortcuts?.split(" ").includes(event.key.toUpperCase());
  replies.find((button) => !button.hidden && hasTheKey(button))?.click();
});
for (const button of replies) {
  button.addEventListener("click", () => {
    heard.set(askedCards[asking.indexOf(onScreen)], Number(button.dataset.group));
    show(allSlides.indexOf(onScreen) + 1);
  });
}
element("once-more").addEventListener("click", () => show(0));
