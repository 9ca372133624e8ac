// The starting points, and the few fields that matter first in each.
import { button, el } from "./dom.js";
import { store, submit } from "./store.js";
import { thumbnail } from "./thumbnails.js";
import { speech, word } from "./words.js";

/**
 * @typedef {object} Start
 * @property {string} title
 * @property {string} about
 * @property {Record<string, string>} settings
 * @property {string[]} first The fields that are not folded away. Any that does not apply is passed over.
 * @property {Sample} picture
 * @property {(form: Form) => boolean} suits
 */

/** @type {(form: Form, ...names: string[]) => boolean} */
const hasAny = (form, ...names) => form.settings.some(([name]) => names.includes(name));
/** @type {(form: Form, ...endings: string[]) => boolean} */
const makesAny = (form, ...endings) => endings.some((ending) => form.make?.endsWith(ending));

/** @type {Start[]} */
export const STARTS = [
  {
    title: "app-start-cards",
    about: "app-start-cards-about",
    settings: { make: "pdf", scheme: "base4", colour: "true" },
    first: ["scheme", "max", "look", "paper", "ink"],
    picture: [{ make: "pdf", scheme: "base4", colour: "true", max: "15", layout: "single", "card-size": "poker" }, 0],
    suits: () => true,
  },
  {
    title: "app-start-lesson",
    about: "app-start-lesson-about",
    settings: { make: "pack classroom" },
    first: ["level", "roster", "sets", "trick", "scheme", "pairs", "phrase", "paper"],
    picture: [{ make: "pdf worksheet" }, 0],
    suits: (form) => makesAny(form, "classroom", "lesson", "worksheet", "answers", "slides", "ticket", "grid", "home"),
  },
  {
    title: "app-start-magician",
    about: "app-start-magician-about",
    settings: { make: "pack magician" },
    first: ["look", "scheme", "pairs", "phrase", "back", "card-size", "title", "byline", "paper"],
    picture: [{ make: "pdf", back: "marked", layout: "single" }, 1],
    suits: (form) => makesAny(form, "magician", "crib", "script", "envelope", "menu", "giveaway"),
  },
  {
    title: "app-start-words",
    about: "app-start-words-about",
    settings: { make: "pdf", theme: "animals" },
    first: ["theme", "words", "pictures", "captions", "look", "paper"],
    picture: [{ make: "pdf", theme: "animals", layout: "single", "card-size": "poker" }, 0],
    suits: (form) => makesAny(form, "cards") && hasAny(form, "theme", "words", "pictures"),
  },
  {
    title: "app-start-match",
    about: "app-start-match-about",
    settings: { make: "pack match" },
    first: ["pairs", "phrase", "with", "count", "file", "look", "paper"],
    picture: [{ make: "pack match", layout: "single" }, 8],
    suits: (form) => form.make?.includes("match") ?? false,
  },
  {
    title: "app-start-chart",
    about: "app-start-chart-about",
    settings: { make: "pdf chart" },
    first: ["make", "max", "cards", "paper", "ink"],
    picture: [{ make: "pdf chart" }, 1],
    suits: (form) => makesAny(form, "chart", "compare"),
  },
];

/**
 * @param {Form} form
 * @returns {Start}
 */
export function startThatSuits(form) {
  return STARTS.findLast((start) => start.suits(form)) ?? STARTS[0];
}

/**
 * The user's paper and language go with them from one starting point to another.
 * @param {Start} start
 * @param {Setting[]} older
 * @returns {Setting[]}
 */
export function settingsOf(start, older = store.settings) {
  const lang = speech.language === "en-GB" ? {} : { lang: speech.language };
  const carried = older.filter(([name]) => name === "paper" || name === "lang");
  return Object.entries({ ...start.settings, ...lang, ...Object.fromEntries(carried) });
}

/** @type {Map<Start, Setting[]>} How each was left, so that looking at another loses nothing. */
export const settingsLeft = new Map();

/** @returns {{element: HTMLElement, mark: (current: Start) => void}} */
export function startsRail() {
  const tiles = STARTS.map((start) => {
    const content = [el("span", { class: "frame" }, thumbnail(start.picture)), el("span", {}, word(start.title))];
    return button(content, () =>
      submit({ settings: settingsLeft.get(start) ?? settingsOf(start), changes: [], start }),
    );
  });
  return {
    element: el("nav", { class: "starts", "aria-label": word("app-starts") }, ...tiles),
    mark: (current) =>
      tiles.forEach((tile, index) => tile.setAttribute("aria-current", String(STARTS[index] === current))),
  };
}
