/* global element, make, filled, say, shelved, game, begin, showStep, randomBelow, cuts, cardIn, deal, secretsMeant */
/* global NO, decks, questions, allowsALie, replyButtons, trueAnswer, suitsOf, dateOf, readMind, verdictOn, onReply */

/**
 * @typedef {object} Guessing
 * @property {number[]} [answers] The visitor's so far, or in practice all the page's.
 * @property {Reading[]} [thought] What the page is thinking of, in practice.
 * @property {Outcome} [outcome] Of the visitor's guess at that.
 */

/** Past this many cards, only those that got a yes are laid out. */
const MOST_DEALT = 15;
const CARDS_IN_THE_FAN = 3;

const guess = /** @type {HTMLInputElement} */ (element("guess"));
const month = /** @type {HTMLSelectElement | null} */ (document.getElementById("month"));
const peek = document.getElementById("peek");
/** @type {Guessing} */
let shown = {};

/**
 * @param {number} answer
 * @returns {string}
 */
function inWords(answer) {
  return replyButtons.find((button) => Number(button.dataset.group) === answer)?.dataset.said ?? "";
}

/**
 * A tick, a cross or the colour's shape.
 * @param {number} answer
 * @returns {HTMLElement}
 */
function token(answer) {
  const shape = shelved("shapes", answer);
  const made = make("i", shape);
  if (shape) made.style.cssText = replyButtons[answer].style.cssText;
  else made.className = answer === NO ? "cross" : "tick";
  return made;
}

/**
 * Every question has a place from the start, so that nothing moves as they fill.
 * @param {number[]} answers
 * @returns {void}
 */
function showGiven(answers) {
  const places = questions.map((_, index) => {
    const place = make("li", index < answers.length ? token(answers[index]) : make("i"));
    if (index >= answers.length) place.setAttribute("aria-hidden", "true");
    else place.append(make("span", filled(element("given").dataset.text, { number: index + 1, reply: inWords(answers[index]) })));
    return place;
  });
  element("given").replaceChildren(...places);
}

/**
 * Cards under their answers.
 * @param {number[]} answers
 * @param {Card[]} only The cards wanted, if not all that are worth the room.
 * @returns {Dealt[]}
 */
function withAnswers(answers, only = []) {
  const all = answers.map((answer, index) => {
    return { index, caption: make(answer === NO ? "span" : "strong", token(answer), inWords(answer)) };
  });
  if (only.length > 0) return all.filter(({ index }) => only.includes(questions[index].card));
  return all.filter(({ index }) => answers.length <= MOST_DEALT || answers[index] !== NO);
}

/**
 * An entry as the cards show it.
 * @param {number} secret
 * @returns {(Node | string)[]}
 */
function entry(secret) {
  const name = make("bdi", decks[0].labels[secret - 1]);
  name.classList.toggle("unseen", !decks[0].captioned);
  return [shelved("pictures", secret - 1), name];
}

/**
 * @param {Reading} reading
 * @returns {HTMLElement}
 */
function working({ deck, secret }) {
  const { times, sum, one, none } = element("working").dataset;
  const label = deck.labels[secret - 1];
  const named = (/** @type {string} */ number) => (deck.labelled ? `${number} → ${label}` : number);
  const terms = deck.cards.flatMap((card) => {
    const group = trueAnswer(card, secret);
    if (group === NO || card.groups[group].key === 0) return [];
    return deck.digits ? `${group + 1}\u00a0${times}\u00a0${card.groups[0].key}` : String(card.groups[group].key);
  });
  if (deck.sums[secret - 1]) terms.splice(0, Infinity, deck.sums[secret - 1]);
  if (terms.length === 0) return make("p", filled(none, { secret: label }));
  if (terms.length === 1 && terms[0] === String(secret)) return make("p", filled(one, { key: named(terms[0]) }));
  const equation = `${terms.join(deck.multiplies ? ` ${times} ` : " + ")} = ${secret}`;
  return make("p", `${sum} `, make("strong", named(equation)));
}

/**
 * Why the cards that are added are not simply those that got a yes.
 * @param {Reading[]} readings
 * @returns {HTMLElement[]}
 */
function corrections(readings) {
  const { falseNo, falseYes, checks } = element("working").dataset;
  const righted = readings.flatMap(({ secret, lies }) => lies.map((lie) => (trueAnswer(lie, secret) === NO ? falseYes : falseNo)));
  return allowsALie ? [make("p", [...righted, checks].join(" "))] : [];
}

/**
 * Shows the secret as large as will fit on two lines with no word broken, in the reader's font.
 * @param {(Node | string)[]} secret
 * @returns {void}
 */
function reveal(secret) {
  const [tile, ruler] = [make("div", ...secret), document.createElement("canvas").getContext("2d")];
  if (ruler) ruler.font = `600 100px ${getComputedStyle(game).fontFamily}`;
  const ems = (/** @type {string} */ text) => (ruler?.measureText(text).width ?? 100 * text.length) / 100;
  const text = tile.textContent ?? "";
  tile.style.setProperty("--ems", String(Math.max(...text.split(" ").map(ems), ems(text) / 1.7)));
  element("reveal").replaceChildren(tile);
}

/**
 * @param {number[]} answers
 * @param {Reading[]} readings
 * @param {Outcome} outcome
 * @returns {void}
 */
function showResult(answers, readings, outcome) {
  const { text, isPossible } = verdictOn(readings, outcome, element("verdict").dataset);
  const possible = isPossible ? readings : [];
  const lies = possible.flatMap((reading) => reading.lies);
  const { text: caught, none } = element("lie").dataset;
  element("verdict").textContent = text;
  element("lie").textContent = lies.map((lie) => filled(caught, { suits: suitsOf(lie) })).join(" ") || (none ?? "");
  element("lie").hidden = !isPossible || !allowsALie;
  element("working").replaceChildren(...corrections(possible), ...possible.map(working));
  element("how").hidden = !isPossible;
  // A class that is still to crack the trick should not be told.
  element("how").toggleAttribute("open", outcome !== "found");
  element("reveal").hidden = !isPossible || lies.length > 0;
  element("evidence").hidden = !element("reveal").hidden;
  if (isPossible) reveal(month ? [dateOf(readings) ?? ""] : entry(readings[0].secret));
  showStep("result");
  deal(element("evidence"), withAnswers(answers, lies));
}

/**
 * @param {number} index
 * @returns {void}
 */
function showQuestion(index) {
  const { deck, card } = questions[index];
  element("question").textContent = filled(deck.question, { number: index + 1, count: questions.length });
  for (const button of replyButtons) button.disabled = Number(button.dataset.group) >= card.groups.length;
  showStep("ask");
  deal(element("card"), [{ index }]);
}

/**
 * @param {boolean} isWanted
 * @returns {void}
 */
function showCrib(isWanted) {
  peek?.setAttribute("aria-pressed", String(isWanted));
  element("numbered").hidden = !isWanted;
  element("dealt").hidden = isWanted;
}

/**
 * @param {number[]} answers
 * @returns {void}
 */
function showChallenge(answers) {
  const dealt = withAnswers(answers);
  say("others", dealt.length === 0 ? "all" : "some");
  element("others").hidden = dealt.length === answers.length;
  element("puzzled").textContent = "";
  guess.value = "";
  showCrib(false);
  showStep("guess");
  deal(element("dealt"), dealt);
}

/**
 * @param {Guessing} state
 * @returns {void}
 */
function render(state) {
  const { answers, thought, outcome } = (shown = state);
  element("given").hidden = Boolean(thought);
  showGiven(answers ?? []);
  if (!answers) showStep("menu");
  else if (thought && outcome) showResult(answers, thought, outcome);
  else if (thought) showChallenge(answers);
  else if (answers.length < questions.length) showQuestion(answers.length);
  else showResult(answers, readMind(answers), "found");
}

/** @returns {Guessing} A secret, and the page's answers about it, one of which may be a lie. */
function thinkOfSomething() {
  const lie = allowsALie ? questions[randomBelow(questions.length + 1)]?.card : undefined;
  const thought = decks.map((deck) => {
    return { deck, secret: 1 + randomBelow(deck.labels.length), lies: deck.cards.filter((card) => card === lie) };
  });
  if (month && !dateOf(thought)) return thinkOfSomething();
  const answers = thought.flatMap(({ deck, secret }) =>
    deck.cards.map((card) => (card === lie ? NO - trueAnswer(card, secret) : trueAnswer(card, secret))),
  );
  return { answers, thought };
}

/**
 * Marks the visitor's guess. One that could not be anybody's secret costs no turn.
 * @param {number[]} meant
 * @returns {void}
 */
function mark(meant) {
  const [first, second] = shown.thought ?? [];
  const { labels, labelled, captioned } = first.deck;
  const chosenMonth = month && month.selectedIndex + 1;
  const isUndated = chosenMonth && !dateOf([{ secret: meant[0] }, { secret: chosenMonth }]);
  if (meant.length === 0 || isUndated) {
    say("puzzled", meant.length > 0 ? "date" : labelled && captioned ? "entry" : "number", { count: labels.length });
    guess.focus({ preventScroll: true });
    return;
  }
  const isRight = meant.includes(first.secret) && (!month || chosenMonth === second.secret);
  go(() => ({ outcome: isRight ? "right" : "wrong" }));
}

/**
 * An entry of the numbered list, which is also a way to answer.
 * @param {number} secret
 * @returns {HTMLElement}
 */
function numberedEntry(secret) {
  const button = make("button", make("b", String(secret)), ...entry(secret));
  button.setAttribute("type", "button");
  button.addEventListener("click", () => mark([secret]));
  return make("li", button);
}

/** @returns {void} */
function fillLists() {
  const [{ labels, labelled, captioned }] = decks;
  const secrets = labelled ? labels.map((_, index) => index + 1) : [];
  element("numbered").append(...secrets.map(numberedEntry));
  // The magician's own order would give the method away. Pictures with no names are shuffled.
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const names = labels.map((label) => (captioned ? label : String(randomBelow(1e9))));
  secrets.sort((a, b) => compare(names[a - 1], names[b - 1]));
  document.getElementById("choices")?.append(...secrets.map((secret) => make("li", make("span", ...entry(secret)))));
  const handy = cuts.find(({ tallness }) => tallness > 1 && tallness < 2) ?? cuts[0];
  document.getElementById("fan")?.append(...questions.slice(0, CARDS_IN_THE_FAN).map((_, index) => cardIn(handy, index)));
  month?.append(...decks[1].labels.map((label) => new Option(label)));
}

fillLists();
guess.inputMode = decks[0].labelled ? "text" : "numeric";
game.classList.toggle("is-long", questions.length > MOST_DEALT);
const go = begin(/** @type {Guessing} */ ({ answers: undefined, thought: undefined, outcome: undefined }), render);
element("start").addEventListener("click", () => go(() => ({ answers: [] })));
element("practise").addEventListener("click", () => go(thinkOfSomething));
onReply(game, (answer) => go(({ answers = [] }) => ({ answers: [...answers, answer] })));
peek?.addEventListener("click", () => showCrib(element("numbered").hidden));
element("attempt").addEventListener("submit", (event) => {
  event.preventDefault();
  mark(secretsMeant(decks[0], guess.value));
});
