// The matching trick's phrase: checked as it is typed, with suggestions.
import { button, el, fill, retype, textBox } from "../../../web/page/dom.js";
import { diagnosticOf, helper } from "../../../web/page/engine.js";
import { notice } from "../../../web/page/notice.js";
import { textControl } from "../../../web/page/plain-controls.js";
import { change, controlOf, held, store } from "../../../web/page/store.js";
import { speech, word } from "../../../web/page/words.js";

/**
 * @typedef {object} PhraseCheck From `cardgen match check`, as JSON.
 * @property {number} pairs
 * @property {boolean} works
 * @property {{ pile: number | null, text: string | null, letters: number, works: boolean, counts: number[] }[]} steps
 */

const SUGGESTIONS_SHOWN = 4;
const USUAL_PAIRS = 5;

/**
 * @param {Control} control
 * @returns {Widget}
 */
export function phraseControl(control) {
  const box = textControl(control);
  const [steps, suggestions] = [el("ol", { class: "steps" }), el("div", { class: "suggestions" })];
  const guest = textBox({ id: "guest", oninput: () => change(["with", guest.value.trim() ? guest.value : null]) });
  let [seed, lastAsked] = [1, ""];
  const settingsFor = (/** @type {string[]} */ ...names) => store.job.settings.filter(([name]) => names.includes(name));

  const suggest = async (/** @type {string} */ pairs) => {
    const asked = {
      make: "match suggest",
      pairs,
      seed: String(seed),
      count: String(SUGGESTIONS_SHOWN),
      ...(guest.value.trim() && { with: guest.value }),
    };
    const settings = [...Object.entries(asked), ...settingsFor("lang")];
    if (lastAsked === (lastAsked = JSON.stringify(settings))) return;
    const pick = (/** @type {string} */ phrase) =>
      button(phrase, () => change(["phrase", phrase]), { class: "suggestion" });
    const buttons = (/** @type {Plan} */ { answer, warnings }) => [
      ...warnings.filter(({ field }) => field === "with").map((warning) => notice(warning, "warning")),
      ...(answer ?? "").split("\n").filter(Boolean).map(pick),
    ];
    const refusal = (/** @type {unknown} */ thrown) =>
      [diagnosticOf(thrown)].filter(({ field }) => field !== "pairs").map((why) => notice(why, "warning"));
    fill(suggestions, ...(await helper.plan(settings).then(buttons, refusal)));
  };
  const checkAndSuggest = async () => {
    const chosen = controlOf("pairs")?.values[0] ?? controlOf("pairs")?.usual;
    // A phrase that cannot even be checked gets its error from the preview.
    const plan = await helper
      .plan([["make", "match check"], ["json", "true"], ...settingsFor("phrase", "pairs")])
      .catch(() => undefined);
    /** @type {PhraseCheck | undefined} */
    const check = plan && JSON.parse(plan.answer ?? "");
    fill(steps, ...(check?.steps.map(stepOf) ?? []));
    // One word may be the start of any phrase.
    await suggest(chosen ?? String(check && (check.works || check.steps.length > 1) ? check.pairs : USUAL_PAIRS));
  };
  const another = () => {
    seed += 1;
    void checkAndSuggest();
  };
  const guestLabel = controlOf("with")?.label;
  const ideas = el(
    "div",
    { class: "ideas", role: "group", "aria-labelledby": "ideas" },
    el("p", { id: "ideas", class: "label" }, word("app-suggestions")),
    suggestions,
    el("label", { for: guest.id, class: "about" }, guestLabel),
    el("div", { class: "row" }, guest, button(word("app-more-suggestions"), another)),
  );
  return {
    element: el("div", {}, box.element, steps, el("div", { class: "fault-here" }), ideas),
    update(now, form, isNew) {
      box.update(now, form, isNew);
      retype(guest, held("with")?.texts[0] ?? "");
      void checkAndSuggest();
    },
  };
}

/**
 * @param {PhraseCheck["steps"][number]} step
 * @returns {HTMLElement}
 */
function stepOf({ text, letters, works, counts }) {
  const needed = new Intl.ListFormat(speech.language, { type: "disjunction" }).format(counts.map(String));
  const id = works
    ? "app-step-works"
    : counts.length === 0
      ? "app-step-spare"
      : text === null
        ? "app-step-missing"
        : "app-step-wrong";
  return el(
    "li",
    { class: works ? "works" : "fails" },
    el("b", { dir: "auto" }, text ?? "…"),
    el("small", {}, word(id, { letters, needed })),
  );
}
