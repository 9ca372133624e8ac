/* global element */
/* exported secretsMeant */

const [articles, ordinalEndings, numberWords, synonyms] = ["articles", "endings", "numbers", "synonyms"].map((name) =>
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
 * @param {string} text
 * @param {string} start
 * @returns {boolean}
 */
function startsLike(text, start) {
  return [...text].some((_, last) => areAlike(text.slice(0, last + 1), start));
}

/**
 * A word's usual form, which for a small number is digits.
 * @param {string} word
 * @returns {string}
 */
function usualForm(word) {
  const usual = synonyms.map((pair) => pair.split("=")).find(([other]) => areAlike(other, word))?.[1] ?? word;
  return String(numberWords.findIndex((number) => areAlike(number, usual)) + 1 || usual);
}

/**
 * A text without a leading article, and with its small numbers in digits.
 * @param {string} text
 * @returns {string}
 */
function gist(text) {
  const words = text.split(/[\s'’]+/);
  if (words.length > 1 && articles.some((article) => areAlike(article, words[0]))) words.shift();
  return words.map(usualForm).join(" ");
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
 * A text's words, numbers and suits. Keyboards offer hollow suits too, and a heart of another shape.
 * @param {string} text
 * @returns {string[]}
 */
function piecesOf(text) {
  const solid = text.replace(/[♤♡♧♢❤]/g, (suit) => "♠♥♣♦♥"["♤♡♧♢❤".indexOf(suit)]);
  return (solid.match(/\p{L}+|\d+|[♠♥♣♦]/gu) ?? []).map(usualForm);
}

/**
 * The playing card in Q♥, QH, Q of hearts, queen ♥ or heart queen, if only one fits.
 * @param {Deck} deck
 * @param {string} typed
 * @returns {number[]}
 */
function playingCardIn({ labels, signs }, typed) {
  const names = labels.map(piecesOf);
  const isInAll = (/** @type {string} */ word, among = names) => among.every((name) => name.some((it) => areAlike(it, word)));
  const given = piecesOf(/^\p{L}{2}$/u.test(typed) ? [...typed].join(" ") : typed).filter((word) => !isInAll(word));
  // An A is an article only if it is not needed for the ace.
  if (given.length > 2 && articles.some((article) => areAlike(usualForm(article), given[0]))) given.shift();
  if (given.length !== 2) return [];
  const fitting = signs.flatMap(([rank, suit], index) => {
    const words = names[index].filter((word) => !isInAll(word));
    const ofTheSuit = names.filter((_, other) => signs[other][1] === suit);
    const suitWord = words.find((word) => isInAll(word, ofTheSuit)) ?? suit;
    const rankWord = words.find((word) => word !== suitWord) ?? rank;
    // Whatever its corner shows, an ace may be typed as 1 or as its initial.
    const ranks = [rank, rankWord, ...(names.indexOf(ofTheSuit[0]) === index ? ["1", rankWord[0]] : [])];
    const isRank = (/** @type {string} */ word) => ranks.some((known) => areAlike(known, word));
    // A suit may be cut short, or have another ending.
    const isSuit = (/** @type {string} */ word) => word === suit || startsLike(suitWord, word) || startsLike(word, suitWord);
    return (isRank(given[0]) && isSuit(given[1])) || (isSuit(given[0]) && isRank(given[1])) ? index + 1 : [];
  });
  return fitting.length === 1 ? fitting : [];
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
  if (number !== undefined && !(deck.labelled && deck.captioned)) return number >= 1 && number <= deck.labels.length ? [number] : [];
  if (!deck.labelled) return [];
  // Punctuation is all that tells 1.5 from 15.
  const hasLetters = /\p{L}/u.test(typed);
  const typedGist = gist(typed);
  /** @type {((label: string, signs: string[]) => boolean)[]} The strictest first, as a list may have both papa and papá. */
  const tests = [
    (label) => label === typed,
    (label) => label.toLowerCase() === typed.toLowerCase(),
    (label) => hasLetters && areAlike(label, typed),
    (label) => number !== undefined && numberIn(label) === number,
    (label) => hasLetters && areAlike(gist(label), typedGist),
    (_, signs) => signs.length === 1 && areAlike(signs[0], typed),
  ];
  const labels = deck.labels.map(tidy);
  const meant = tests.map((fits) => labels.flatMap((label, index) => (fits(label, deck.signs[index]) ? index + 1 : [])));
  return meant.find((secrets) => secrets.length > 0) ?? (deck.signs[0].length === 2 ? playingCardIn(deck, typed) : []);
}
