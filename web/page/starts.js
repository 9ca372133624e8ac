// The starting points of each trick in the engine's registry, and the few fields that matter first in each.
import { EXTRAS } from "./extras.js";
import { speech, word } from "./words.js";

export const ONE_CARD = { make: "pdf", layout: "single", "card-size": "poker" };

/** @type {(form: Opened, ...endings: string[]) => boolean} */
export const makesAny = (form, ...endings) => endings.some((ending) => form.make?.endsWith(ending));

/**
 * Those that the kit gives a trick, and then its own. One of its own may amend one of the kit's.
 * @param {Trick} trick
 * @returns {Start[]}
 */
export function startsOf(trick) {
  const { first = trick.fields, starts: own = {} } = EXTRAS[trick.name] ?? {};
  /** @type {Record<string, Partial<Start>>} */
  const kit = {
    cards: {
      title: word("app-start-cards"),
      about: trick.about ?? "",
      settings: { make: trick.makes.find((make) => make === `pack ${trick.name}`) ?? "pdf" },
      first: [...first, "look", "paper"],
      picture: [ONE_CARD, 0],
      suits: () => true,
    },
    lesson: {
      title: word("app-start-lesson"),
      about: word("app-start-lesson-about"),
      uses: ["lang", "paper", "roster", "logo", "byline"],
      settings: { make: "pack classroom" },
      first: ["level", "roster", "sets", ...first, "paper"],
      picture: [{ make: "pdf worksheet" }, 0],
      suits: (form) =>
        makesAny(
          form,
          "classroom",
          "lesson",
          "worksheet",
          "answers",
          "slides",
          "ticket",
          "grid",
          "home",
          "to-print",
          "numbered-list",
        ),
    },
    magician: {
      title: word("app-start-magician"),
      about: word("app-start-magician-about"),
      uses: ["lang", "paper", "logo", "byline", "link"],
      settings: { make: "pack magician" },
      first: ["look", ...first, "back", "card-size", "title", "byline", "paper"],
      picture: [{ ...ONE_CARD, back: "pattern" }, 1],
      suits: (form) => makesAny(form, "magician", "crib", "script", "envelope", "menu", "giveaway"),
    },
  };
  const isPossible = (/** @type {string} */ name) =>
    name === "cards" || trick.makes.includes(kit[name].settings?.make ?? "");
  return [...new Set([...Object.keys(kit).filter(isPossible), ...Object.keys(own)])].map((name) => {
    const start = /** @type {Start} */ ({ uses: ["lang", "paper"], ...kit[name], ...own[name]?.() });
    const [settings, page] = start.picture;
    return { ...start, trick, name: `${trick.name}/${name}`, picture: [{ ...settings, trick: trick.name }, page] };
  });
}

/** @returns {Start[]} Every trick's. The page opens on the first. */
export function allStarts() {
  return speech.tricks.flatMap(startsOf);
}

/**
 * @param {Opened} opened
 * @returns {Start}
 */
export function startThatSuits(opened) {
  return allStarts().findLast((start) => start.trick.name === opened.trick && start.suits(opened)) ?? allStarts()[0];
}

/**
 * @param {string} name
 * @returns {Start}
 */
export function startNamed(name) {
  return allStarts().find((start) => start.name === name) ?? allStarts()[0];
}
