/* global element */
/* exported secretsMeant */

const [articles, ordinalEndings, numberWords] = ["articles", "endings", "numbers"].map((name) =>
  (element("guess").dataset[name] ?? "").split(",").map((word) => word.trim()),
);
/** English has the default order, where ł is l and ñ is n. German adds that oe is ö. */
const collators = ["en", document.documentElement.lang].map(
  (tag) => new Intl.Collator(tag, { usage: "search", sensitivity: "base", ignorePunctuation: true }),
);

/**
 * Whether two texts differ only in capitals, accents, spaces and punctuation.
 * @param {string} a
 * @param {string} b
 * @returns {boolean}
 */
function areAlike(a, b) {
  return collators.some((collator) => collator.compare(a, b) === 0);
}

/**
 * A text without a leading article, and with its small numbers in digits.
 * @param {string} text
 * @returns {string}
 */
function gist(text) {
  const words = text.split(/[\s'’]+/);
  if (words.length > 1 && articles.some((article) => areAlike(article, words[0]))) words.shift();
  return words.map((word) => numberWords.findIndex((number) => areAlike(number, word)) + 1 || word).join(" ");
}

/**
 * The whole number in 7, 07, 7th, seven or 1,000.
 * @param {string} text
 * @returns {number | undefined}
 */
function numberIn(text) {
  const [, digits, ending] = gist(text).match(/^(\d{1,3}(?:[ ,.]\d{3})+|\d+)[ .°-]*(\p{L}*)[.!]?$/u) ?? [];
  if (!digits || (ending && !ordinalEndings.some((known) => areAlike(known, ending)))) return undefined;
  return Number(digits.replace(/\D/g, ""));
}

/**
 * What a player's answer could mean. It is nothing if the answer is not understood.
 * @param {Deck} deck
 * @param {string} answer
 * @returns {number[]}
 */
function secretsMeant(deck, answer) {
  const tidy = (/** @type {string} */ text) => text.normalize("NFKC").trim().replace(/\s+/g, " ");
  const typed = tidy(answer);
  const number = numberIn(typed);
  // A picture with no caption is known only by its number.
  if (number !== undefined && !(deck.labelled && deck.captioned)) return [number];
  if (!deck.labelled) return [];
  // Punctuation is all that tells 1.5 from 15.
  const hasLetters = /\p{L}/u.test(typed);
  const typedGist = gist(typed);
  /** @type {((label: string) => boolean)[]} The strictest first, as a list may have both papa and papá. */
  const tests = [
    (label) => label === typed,
    (label) => label.toLowerCase() === typed.toLowerCase(),
    (label) => hasLetters && areAlike(label, typed),
    (label) => number !== undefined && numberIn(label) === number,
    (label) => hasLetters && areAlike(gist(label), typedGist),
  ];
  const labels = deck.labels.map(tidy);
  const meant = tests.map((fits) => labels.flatMap((label, index) => (fits(label) ? index + 1 : [])));
  return meant.find((secrets) => secrets.length > 0) ?? [];
}
