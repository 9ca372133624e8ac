/* global game, make, drawing, questions */
/* exported deal, cardIn */

/**
 * @typedef {{cards: HTMLCollection, type: number, tallness: number}} Cut The whole deck in one
 *   shape. Its type and its height are shares of a card's width.
 * @typedef {{index: number, caption?: Node}} Dealt The card of one question.
 */

/** In pixels. Several cards scroll rather than have smaller type than this. */
const LEAST_TYPE = 12;
/** In ems, as the style sheet has them: the room round each card, and that for its caption. */
const [BETWEEN_CARDS, CAPTION] = [0.6, 1.6];

/** @type {Cut[]} */
const cuts = [...document.querySelectorAll(/** @type {"template"} */ ("template.cards"))].map(({ content, dataset }) => {
  const { width, height } = /** @type {SVGSVGElement} */ (content.children[0]).viewBox.baseVal;
  return { cards: content.children, type: Number(dataset.type), tallness: height / width };
});
/** @type {Map<Element, Dealt[]>} */
const onStage = new Map();

/**
 * A question's card, described as the handout's figure describes it.
 * @param {Cut} cut
 * @param {number} index
 * @returns {Element}
 */
function cardIn(cut, index) {
  const card = /** @type {Element} */ (cut.cards[index].cloneNode(true));
  card.removeAttribute("aria-hidden");
  card.setAttribute("role", "img");
  card.setAttribute("aria-label", drawing(questions[index].name).getAttribute("aria-label") ?? "");
  return card;
}

/**
 * The shape and width that give the largest type with every card in view. If that is too small
 * to read, those that need the least scrolling. A lone card is always whole, since a player who
 * missed its last rows would answer wrongly.
 * @param {HTMLElement} stage
 * @param {Dealt[]} dealt
 * @returns {{cut: Cut, width: number}}
 */
function bestFit(stage, dealt) {
  const em = Number.parseFloat(getComputedStyle(stage).fontSize);
  const [gap, foot] = [BETWEEN_CARDS * em, dealt[0].caption ? CAPTION * em : 0];
  const plans = cuts.flatMap((cut) =>
    dealt.map((_, index) => {
      const [columns, rows] = [index + 1, Math.ceil(dealt.length / (index + 1))];
      const across = (stage.offsetWidth - gap) / columns - gap - 1;
      const whole = Math.min(across, ((stage.offsetHeight - gap) / rows - gap - foot - 1) / cut.tallness);
      const legible = Math.min(across, (1.2 * LEAST_TYPE) / cut.type);
      return { cut, whole, legible, depth: rows * (legible * cut.tallness + foot + gap) };
    }),
  );
  const [largest] = plans.sort((a, b) => b.whole * b.cut.type - a.whole * a.cut.type);
  if (dealt.length === 1 || largest.whole * largest.cut.type >= LEAST_TYPE) return { cut: largest.cut, width: largest.whole };
  const type = (/** @type {typeof largest} */ plan) => Math.min(LEAST_TYPE, plan.legible * plan.cut.type);
  const [shortest] = plans.sort((a, b) => type(b) - type(a) || a.depth - b.depth);
  return { cut: shortest.cut, width: shortest.legible };
}

/**
 * Fades the foot of a stage that has more below, and lets the keyboard scroll it.
 * @param {HTMLElement} stage
 * @returns {void}
 */
function cueScrolling(stage) {
  const beyond = stage.scrollHeight - stage.clientHeight;
  stage.classList.toggle("has-more", beyond - stage.scrollTop > 2);
  if (beyond > 2) stage.tabIndex = 0;
  else stage.removeAttribute("tabindex");
}

/**
 * Lays cards out on a stage, now and whenever its size changes.
 * @param {HTMLElement} stage
 * @param {Dealt[]} dealt
 * @returns {void}
 */
function deal(stage, dealt) {
  const isNew = onStage.get(stage) !== dealt;
  onStage.set(stage, dealt);
  if (dealt.length === 0 || stage.offsetHeight === 0) return stage.replaceChildren();
  const { cut, width } = bestFit(stage, dealt);
  stage.style.setProperty("--each", `${width}px`);
  if (isNew || !stage.firstChild || stage.dataset.cut !== String(cuts.indexOf(cut))) {
    stage.dataset.cut = String(cuts.indexOf(cut));
    stage.replaceChildren(...dealt.map(({ index, caption }) => make("li", caption ?? "", cardIn(cut, index))));
    stage.scrollTop = 0;
  }
  cueScrolling(stage);
}

for (const stage of game.querySelectorAll(/** @type {"ul"} */ ("ul.stage"))) {
  stage.addEventListener("scroll", () => cueScrolling(stage));
  new ResizeObserver(() => {
    const dealt = onStage.get(stage);
    if (dealt) deal(stage, dealt);
    else cueScrolling(stage);
  }).observe(stage);
}
