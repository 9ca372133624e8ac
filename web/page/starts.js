// The starting points, and the few fields that matter first in each.

/**
 * @typedef {object} Start
 * @property {string} name
 * @property {string} title
 * @property {string} about
 * @property {string[]} uses The user's own fields that it takes unasked.
 * @property {Record<string, string>} settings
 * @property {string[]} [makes] All that it can make, if it is not for making anything at all.
 * @property {string[]} first The fields that are not folded away. Any that does not apply is passed over.
 * @property {Sample} picture
 * @property {(form: Opened) => boolean} suits
 */

/** @type {(form: Opened, ...names: string[]) => boolean} */
const hasAny = (form, ...names) => form.settings.some(([name]) => names.includes(name));
/** @type {(form: Opened, ...endings: string[]) => boolean} */
const makesAny = (form, ...endings) => endings.some((ending) => form.make?.endsWith(ending));

/** @type {Start[]} */
export const STARTS = [
  {
    name: "cards",
    title: "app-start-cards",
    about: "app-start-cards-about",
    uses: ["lang", "paper"],
    settings: { make: "pdf", scheme: "base4", colour: "true" },
    first: ["scheme", "max", "look", "paper", "ink"],
    picture: [{ make: "pdf", scheme: "base4", colour: "true", max: "15", layout: "single", "card-size": "poker" }, 0],
    suits: () => true,
  },
  {
    name: "lesson",
    title: "app-start-lesson",
    about: "app-start-lesson-about",
    uses: ["lang", "paper", "roster", "logo", "byline"],
    settings: { make: "pack classroom" },
    first: ["level", "roster", "sets", "trick", "scheme", "pairs", "phrase", "paper"],
    picture: [{ make: "pdf worksheet" }, 0],
    suits: (form) => makesAny(form, "classroom", "lesson", "worksheet", "answers", "slides", "ticket", "grid", "home"),
  },
  {
    name: "magician",
    title: "app-start-magician",
    about: "app-start-magician-about",
    uses: ["lang", "paper", "logo", "byline", "link"],
    settings: { make: "pack magician" },
    first: ["look", "scheme", "pairs", "phrase", "back", "card-size", "title", "byline", "paper"],
    picture: [{ make: "pdf", back: "marked", layout: "single" }, 1],
    suits: (form) => makesAny(form, "magician", "crib", "script", "envelope", "menu", "giveaway"),
  },
  {
    name: "words",
    title: "app-start-words",
    about: "app-start-words-about",
    uses: ["lang", "paper"],
    settings: { make: "pdf", theme: "animals" },
    first: ["theme", "words", "pictures", "captions", "look", "paper"],
    picture: [{ make: "pdf", theme: "animals", layout: "single", "card-size": "poker" }, 0],
    suits: (form) => makesAny(form, "cards") && hasAny(form, "theme", "words", "pictures"),
  },
  {
    name: "match",
    title: "app-start-match",
    about: "app-start-match-about",
    uses: ["lang", "paper"],
    settings: { make: "pack match" },
    first: ["pairs", "phrase", "with", "count", "file", "look", "paper"],
    picture: [{ make: "pack match", layout: "single" }, 8],
    suits: (form) => form.make?.includes("match") ?? false,
  },
  {
    name: "chart",
    title: "app-start-chart",
    about: "app-start-chart-about",
    uses: ["lang", "paper"],
    settings: { make: "compare", max: "100" },
    makes: ["compare", "chart"],
    first: ["max", "cards", "make", "paper", "ink"],
    picture: [{ make: "pdf chart" }, 1],
    suits: (form) => makesAny(form, "chart", "compare"),
  },
];

/**
 * @param {Opened} opened
 * @returns {Start}
 */
export function startThatSuits(opened) {
  return STARTS.findLast((start) => start.suits(opened)) ?? STARTS[0];
}

/**
 * @param {string} name
 * @returns {Start}
 */
export function startNamed(name) {
  return STARTS.find((start) => start.name === name) ?? STARTS[0];
}
