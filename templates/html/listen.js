/* global element, filled, show, NO, questions, allowsALie, replyButtons, suitsOf, readMind, verdictOn, onReply */

const allSlides = [...document.querySelectorAll(".slide")];
const asking = [...document.querySelectorAll('.slide[data-cue="ask"]')];

/** @type {Map<number, number>} The class's answer to each question. One passed over is a no. */
const heard = new Map();
let onScreen = allSlides[0];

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

document.addEventListener("slide", (event) => {
  onScreen = /** @type {Element} */ (event.target);
  const index = asking.indexOf(onScreen);
  const card = questions[index]?.card;
  if (allSlides.indexOf(onScreen) < allSlides.indexOf(asking[0])) heard.clear();
  element("found").textContent = "";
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
  element("found").replaceChildren(...verdict());
  event.preventDefault();
});
onReply(document, (answer) => {
  heard.set(asking.indexOf(onScreen), answer);
  show(allSlides.indexOf(onScreen) + 1);
});
element("once-more").addEventListener("click", () => show(0));
