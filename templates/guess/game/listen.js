/* global element, filled, say, show, NO, questions, allowsALie, replyButtons, suitsOf, readMind, verdictOn, onReply */

const allSlides = [...document.querySelectorAll(".slide")];
const asking = [...document.querySelectorAll('.slide[data-cue="ask"]')];

/** @type {Map<number, number>} The class's answer to each question. */
const heard = new Map();
let onScreen = allSlides[0];
/** Whether the page has gone back for a missing answer, and is still without it. */
let hasAskedAgain = false;

/**
 * What the page says, and the slide of any card that was lied about.
 * @returns {(Node | string)[]}
 */
function verdict() {
  const readings = readMind(questions.map((_, index) => heard.get(index) ?? NO));
  const wordings = element("found").dataset;
  const { text, isPossible } = verdictOn(readings, "found", wordings);
  if (!isPossible || !allowsALie) return [text];
  const lies = readings.flatMap((reading) => reading.lies);
  if (lies.length === 0) return [`${text}\n${wordings.truth}`];
  const slideOf = (/** @type {Card} */ lie) => asking[questions.findIndex(({ card }) => card === lie)];
  const pictures = lies.flatMap((lie) => slideOf(lie).querySelector("svg")?.cloneNode(true) ?? []);
  return [[text, ...lies.map((lie) => filled(wordings.lie, { suits: suitsOf(lie) })), ""].join("\n"), ...pictures];
}

/**
 * Goes back for an answer, and keeps those that came after it.
 * @param {Element} slide
 * @returns {void}
 */
function askAgain(slide) {
  onScreen = slide;
  hasAskedAgain = true;
  show(allSlides.indexOf(slide));
  say("unanswered", "text");
}

document.addEventListener("slide", (event) => {
  const before = allSlides.indexOf(onScreen);
  onScreen = /** @type {Element} */ (event.target);
  const [place, index] = [allSlides.indexOf(onScreen), asking.indexOf(onScreen)];
  const card = questions[index]?.card;
  // Going back takes back every answer from there on, so none is left over for the next round.
  for (const [question, slide] of asking.entries()) {
    if (place < before && allSlides.indexOf(slide) >= place) heard.delete(question);
  }
  element("found").textContent = element("unanswered").textContent = "";
  element("replies").hidden = !card;
  element("once-more").hidden = onScreen.getAttribute("data-cue") !== "verdict";
  for (const button of card ? replyButtons : []) {
    const group = Number(button.dataset.group);
    button.hidden = group >= card.groups.length;
    button.ariaPressed = String(heard.get(index) === group);
  }
});
// The page speaks only if it was told the answers. Otherwise the teacher is the magician.
document.addEventListener("advance", (event) => {
  if (onScreen.getAttribute("data-cue") !== "verdict" || heard.size === 0 || element("found").textContent) return;
  const missing = asking.find((_, index) => !heard.has(index));
  // A teacher who passes over it twice means to go on.
  if (missing && hasAskedAgain) return;
  if (missing) askAgain(missing);
  else element("found").replaceChildren(...verdict());
  event.preventDefault();
});
onReply(document, (answer) => {
  const wasAskedAgain = element("unanswered").textContent !== "";
  heard.set(asking.indexOf(onScreen), answer);
  hasAskedAgain = false;
  const missing = asking.find((_, index) => !heard.has(index));
  if (wasAskedAgain && missing) askAgain(missing);
  else show(allSlides.indexOf(wasAskedAgain ? asking[asking.length - 1] : onScreen) + 1);
});
element("once-more").addEventListener("click", () => show(0));
