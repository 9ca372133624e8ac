/* global element, filled, shelved, holdTaps */
/* exported NO, questions, allowsALie, trueAnswer, suitsOf, dateOf, readMind, verdictOn, onReply */

/**
 * @typedef {{groups: {key: number, members: number[]}[], marks: number}} Card
 * @typedef {"found" | "right" | "wrong"} Outcome
 * @typedef {{labels: string[], labelled: boolean, captioned: boolean, multiplies: boolean,
 *   digits: boolean, sums: string[], cards: Card[], suits: string, question: string, signs: string[][], first: string}
 *   & Record<Outcome, string[]>} Deck An outcome has a wording for each secret, or one for all.
 *   An entry's signs are its emoji, or its rank and suit. `first` is the first of a month.
 *   `sums` has each secret's terms, if they are not simply its keys.
 * @typedef {{deck: Deck, secret: number, lies: Card[]}} Reading
 */

/** An answer is the number of one of the card's groups, or this. */
const NO = -1;
const LEAP_YEAR = 2000;

/** @type {Deck[]} One deck, or those of a birthday's day and month. */
const decks = JSON.parse(document.querySelector("[data-decks]")?.getAttribute("data-decks") ?? "[]");
const questions = decks.flatMap((deck, which) =>
  deck.cards.map((card, index) => ({ deck, card, name: `card-${which}-${index}` })),
);
const allowsALie = decks[0].suits !== "";
const replyButtons = [...element("replies").querySelectorAll("button")];

/**
 * @param {Card} card
 * @param {number} secret
 * @returns {number}
 */
function trueAnswer(card, secret) {
  return card.groups.findIndex((group) => group.members.includes(secret));
}

/**
 * @param {Card} card
 * @returns {string}
 */
function suitsOf(card) {
  // The selector keeps a phone from drawing them as emoji.
  return [...decks[0].suits].flatMap((suit, bit) => ((card.marks >> bit) & 1 ? `${suit}\ufe0e` : [])).join("\u00a0");
}

/**
 * A birthday in the page's language, if the calendar has it.
 * @param {{secret: number}[]} readings
 * @returns {string | undefined}
 */
function dateOf([day, month]) {
  const date = new Date(LEAP_YEAR, month.secret - 1, day.secret);
  if (date.getDate() !== day.secret) return undefined;
  const parts = new Intl.DateTimeFormat(document.documentElement.lang, { day: "numeric", month: "long" }).formatToParts(date);
  return parts.map(({ type, value }) => (type === "day" && day.secret === 1 ? decks[0].first : value)).join("");
}

/**
 * Each deck's secret, or nothing if the answers to any of them fit none.
 * @param {number[]} answers One for each question.
 * @returns {Reading[]}
 */
function readMind(answers) {
  const given = new Map(questions.map(({ card }, index) => [card, answers[index]]));
  const readings = decks.flatMap((deck) => {
    const tried = deck.labels.map((_, index) => {
      const lies = deck.cards.filter((card) => trueAnswer(card, index + 1) !== given.get(card));
      return { deck, secret: index + 1, lies };
    });
    return tried.find(({ lies }) => lies.length <= Number(allowsALie)) ?? [];
  });
  return readings.length === decks.length ? readings : [];
}

/**
 * What the page says of the secrets, and whether there could be such secrets.
 * @param {Reading[]} readings
 * @param {Outcome} outcome
 * @param {DOMStringMap} wordings Those for a date, and for answers that cannot be true.
 * @returns {{text: string, isPossible: boolean}}
 */
function verdictOn(readings, outcome, wordings) {
  if (readings.length === 0) return { text: wordings.none ?? "", isPossible: false };
  if (readings.length > 1) {
    const date = dateOf(readings);
    return { text: date ? filled(wordings[outcome], { date }) : (wordings.undated ?? ""), isPossible: Boolean(date) };
  }
  const [{ deck, secret }] = readings;
  const wording = deck[outcome][secret - 1] ?? deck[outcome][0];
  return { text: filled(wording, { secret: deck.labels[secret - 1] }), isPossible: true };
}

/**
 * Listens to the buttons that answer a card, and to their keys.
 * @param {EventTarget} keyboard Where the focus must be for a key to count.
 * @param {(answer: number) => void} hear
 * @returns {void}
 */
function onReply(keyboard, hear) {
  for (const button of replyButtons) {
    const answer = Number(button.dataset.group);
    button.prepend(shelved("shapes", answer));
    button.addEventListener("click", () => {
      holdTaps();
      hear(answer);
    });
  }
  keyboard.addEventListener("keydown", (event) => {
    const { key, repeat, ctrlKey, metaKey, altKey, target } = /** @type {KeyboardEvent} */ (event);
    // A key that is held down would answer every card.
    if (repeat && key === "Enter" && replyButtons.some((button) => button === target)) event.preventDefault();
    if (repeat || ctrlKey || metaKey || altKey) return;
    const hasTheKey = (/** @type {Element} */ button) => button.getAttribute("aria-keyshortcuts")?.split(" ").includes(key.toUpperCase());
    replyButtons.find((button) => button.offsetParent && hasTheKey(button))?.click();
  });
}
