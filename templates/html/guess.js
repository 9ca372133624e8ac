/* global element, filled, say, showStep, drawing, randomBelow */

/**
 * @typedef {{key: number, members: number[]}} Group
 * @typedef {{groups: Group[], marks: number}} Card
 * @typedef {{labels: string[], labelled: boolean, question: string, multiplies: boolean,
 *   digits: boolean, cards: Card[]}} Deck
 * @typedef {{deck: Deck, secret: number, lie: number}} Reading
 */

const NO = -1;
/** Past this many cards, practice shows only those that get a yes. */
const MOST_DEALT = 15;

/** @type {Deck[]} */
const decks = JSON.parse(element("game").dataset.decks ?? "[]");
const questions = decks.flatMap((deck, which) =>
  deck.cards.map((card, index) => ({ deck, card, name: `card-${which}-${index}` })),
);
const replyButtons = [...element("replies").querySelectorAll("button")];
const guess = /** @type {HTMLInputElement} */ (element("guess"));

/** @type {number[]} The group named for each question so far, or NO. */
let answers = [];
/** @type {Reading | undefined} What the page is thinking of, in practice. */
let thought;

/**
 * @param {Deck} deck
 * @returns {boolean}
 */
function allowsALie(deck) {
  return deck.cards.some((card) => card.marks !== 0);
}

/**
 * @param {Deck} deck
 * @param {number} secret
 * @returns {number[]}
 */
function trueAnswers(deck, secret) {
  return deck.cards.map((card) => card.groups.findIndex((group) => group.members.includes(secret)));
}

/**
 * The secret that these answers fit, if any does.
 * @param {Deck} deck
 * @param {number[]} given
 * @returns {Reading | undefined}
 */
function read(deck, given) {
  const odd = deck.cards.reduce((marks, card, i) => (given[i] === NO ? marks : marks ^ card.marks), 0);
  const lie = odd === 0 ? NO : deck.cards.findIndex((card) => card.marks === odd);
  const mended = given.map((group, i) => (i === lie ? NO - group : group));
  const keys = mended.flatMap((group, i) => (group === NO ? [] : [deck.cards[i].groups[group].key]));
  const secret = deck.multiplies ? keys.reduce((a, b) => a * b, 1) : keys.reduce((a, b) => a + b, 0);
  const inRange = secret >= 1 && secret <= deck.labels.length;
  const fits = inRange && trueAnswers(deck, secret).every((group, i) => group === mended[i]);
  return fits ? { deck, secret, lie } : undefined;
}

/**
 * @param {Reading} reading
 * @returns {string}
 */
function working({ deck, secret }) {
  const { times, none } = element("working").dataset;
  const terms = trueAnswers(deck, secret).flatMap((group, i) => {
    const { groups } = deck.cards[i];
    if (group === NO || groups[group].key === 0) return [];
    return [deck.digits ? `${group + 1}\u00a0${times}\u00a0${groups[0].key}` : String(groups[group].key)];
  });
  if (terms.length === 0) return none ?? "";
  const sum = terms.join(deck.multiplies ? ` ${times} ` : " + ");
  const equation = sum === String(secret) ? sum : `${sum} = ${secret}`;
  return deck.labelled ? `${equation} → ${deck.labels[secret - 1]}` : equation;
}

/**
 * @param {string} verdict
 * @param {Reading[]} readings
 * @returns {void}
 */
function conclude(verdict, readings) {
  const [secret, month] = readings.map((reading) => reading.deck.labels[reading.secret - 1]);
  say("verdict", verdict, { secret, month });
  element("working").textContent = readings.map(working).join("; ");
  element("how").hidden = readings.length === 0;
  element("lie").hidden = !readings.some((reading) => allowsALie(reading.deck));
  const lied = readings.find((reading) => reading.lie !== NO);
  const before = questions.findIndex((question) => question.deck === lied?.deck);
  say("lie", lied ? "text" : "none", { number: before + (lied?.lie ?? 0) + 1 });
  showStep("result", "verdict");
}

/** @returns {void} */
function ask() {
  if (answers.length === questions.length) {
    const given = (/** @type {Deck} */ deck) => answers.filter((_, i) => questions[i].deck === deck);
    const readings = decks.flatMap((deck) => read(deck, given(deck)) ?? []);
    const found = readings.length === decks.length;
    conclude(found ? "found" : "none", found ? readings : []);
    return;
  }
  const { deck, card, name } = questions[answers.length];
  element("question").textContent = filled(deck.question, { number: answers.length + 1, count: questions.length });
  element("card").replaceChildren(drawing(name));
  for (const button of replyButtons) button.hidden = Number(button.dataset.group) >= card.groups.length;
  showStep("ask", "question");
}

/** @returns {void} */
function practise() {
  const [deck] = decks;
  const secret = 1 + randomBelow(deck.labels.length);
  const lie = allowsALie(deck) ? randomBelow(deck.cards.length + 1) - 1 : NO;
  thought = { deck, secret, lie };
  const onlyYeses = deck.cards.length > MOST_DEALT;
  const dealt = trueAnswers(deck, secret).flatMap((truth, i) => {
    const group = i === lie ? NO - truth : truth;
    if (group === NO && onlyYeses) return [];
    const item = document.createElement("li");
    const reply = document.createElement(group === NO ? "span" : "strong");
    reply.textContent = replyButtons.find((button) => Number(button.dataset.group) === group)?.dataset.said ?? "";
    item.append(drawing(questions[i].name), reply);
    return [item];
  });
  element("dealt").replaceChildren(...dealt);
  element("others").hidden = !onlyYeses;
  say("challenge", "text");
  guess.value = "";
  guess.inputMode = deck.labelled ? "text" : "numeric";
  showStep("guess", "challenge");
}

element("start").addEventListener("click", () => {
  answers = [];
  ask();
});
for (const button of replyButtons) {
  button.addEventListener("click", () => {
    answers.push(Number(button.dataset.group));
    ask();
  });
}
element("undo").addEventListener("click", () => {
  if (answers.pop() === undefined) showStep("menu", "start");
  else ask();
});
element("practise").addEventListener("click", practise);
element("guess-form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!thought) return;
  const typed = guess.value.trim().normalize().toLowerCase();
  const right = [String(thought.secret), thought.deck.labels[thought.secret - 1].toLowerCase()];
  conclude(right.includes(typed) ? "right" : "wrong", [thought]);
});
element("again").addEventListener("click", () => showStep("menu", "start"));
element("game").hidden = false;
