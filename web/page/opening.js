// Takes a link or a project into the state. It replaces one thing, and leaves the others.
import { isWithin } from "./job.js";
import { startThatSuits } from "./starts.js";
import {
  PUPIL_FIELDS,
  LIST_FIELDS,
  OWN_FIELDS,
  READING_FIELDS,
  UNTOUCHED,
  heldIn,
  withOwn,
  withThing,
} from "./state.js";

/** What the address has in place of a file's name, which could be a pupil's. */
export const OWN_FILE = "your-file";

/**
 * @param {State} older
 * @param {Opened} opened
 * @param {Record<string, string>} ids By path, those of the files that came with it.
 * @param {string[]} usual The user's own fields that it is to use if it does not give them.
 * @returns {State}
 */
export function withOpened(older, opened, ids, usual) {
  let state = { ...older, start: startThatSuits(opened).name };
  const named = (/** @type {string} */ field) =>
    opened.settings.filter(([name]) => name === field).map(([, text]) => text);
  const fields = [...new Set(opened.settings.map(([field]) => field))];
  /** @type {Thing["choices"]} */
  const choices = Object.fromEntries(usual.map((field) => [field, null]));
  for (const field of fields.filter((field) => !listReadBy(field, named))) {
    const how = opened.settings.filter(([name]) => listReadBy(name, named) === field);
    const isAFile = opened.paths.some(([name]) => name === field);
    const value = isAFile ? valueGiven(field, named(field), ids, how, heldIn(state, field)) : { texts: named(field) };
    // It is made in its own language and on its own paper, without changing the user's.
    const isTheUsers = OWN_FIELDS.includes(field) && field !== "lang" && !(field === "paper" && state.own.paper);
    if (isTheUsers) state = withOwn(state, field, value);
    choices[field] = isTheUsers ? null : value;
  }
  return withThing(state, { choices, fixed: fields });
}

/**
 * @param {string} field
 * @param {string[]} texts
 * @param {Record<string, string>} ids
 * @param {Setting[]} how How to read it, if it is a list.
 * @param {Value | undefined} held
 * @returns {Value}
 */
function valueGiven(field, texts, ids, how, held) {
  if (texts[0] === OWN_FILE && held && (held.files || held.list?.typed)) {
    const levels = Object.fromEntries(how.filter(([name]) => PUPIL_FIELDS.includes(name)));
    return { ...held, list: held.list && { ...held.list, how: { ...levels, ...held.list.how } } };
  }
  const files = Object.entries(ids).filter(([name]) => texts.some((path) => isWithin(name, path)));
  return {
    texts,
    files: files.length > 0 ? Object.fromEntries(files) : undefined,
    list: LIST_FIELDS.includes(field) ? { ...UNTOUCHED, how: Object.fromEntries(how) } : undefined,
  };
}

/**
 * With two lists, a column or a sheet is for the words if they can have one, as in the command.
 * @param {string} field
 * @param {(field: string) => string[]} named
 * @returns {string | undefined} The list that it says how to read, if it does.
 */
function listReadBy(field, named) {
  const [[roster], [words]] = [named("roster"), named("words")];
  const endings = field === "sheet" ? /\.(xls[xm]?|od[st]|docx|html?)$/i : /\.(csv|tsv|xls[xm]?|od[st]|docx|html?)$/i;
  const isForWords = words && !PUPIL_FIELDS.includes(field) && (!roster || (field !== "where" && endings.test(words)));
  return READING_FIELDS.includes(field) ? (isForWords ? "words" : roster && "roster") : undefined;
}
