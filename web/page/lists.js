// The user's class list and word list: what they gave, what was read from it, and what they corrected.
import { diagnosticOf, helper } from "./engine.js";
import { change, store, valueOf } from "./store.js";

/** Over a table of one column, it tells the engine to take every row just as it stands. */
const CHECKED_HEADING = "cardgen list";
export const LIST_FIELDS = ["roster", "words"];
/** A second column of the class list. */
export const LEVELS = "level-column";
/** These say how a list is read, so its own control looks after them. */
export const READING_FIELDS = ["column", "sheet", "encoding", LEVELS];

/**
 * @typedef {object} Row
 * @property {number} line
 * @property {string} asRead
 * @property {string} text
 * @property {boolean} isKept
 * @property {string} [reason] Why the engine passed it over.
 *
 * @typedef {object} List
 * @property {string} name
 * @property {Bytes} bytes
 * @property {string} pasted The text, if it did not come from a file.
 * @property {Map<string, string>} how Values of the reading fields.
 * @property {Row[]} rows
 * @property {Reading} [reading]
 * @property {Map<number, string>} [levels] By line, what the column of levels holds.
 * @property {Diagnostic[]} [warnings]
 * @property {Diagnostic} [refusal]
 * @property {string} [handed] The name by which the settings know it.
 */

/** @type {Map<string, List>} By field. A list is kept when the settings drop it, for Back to find. */
export const lists = new Map();
/** @type {Set<string>} The fields whose lists are in use. */
export const listsInUse = new Set();

/**
 * @param {string} field
 * @param {List} list Any rows that it has are from before its text changed, and their corrections are kept.
 * @returns {Promise<void>}
 */
export async function readList(field, list) {
  lists.set(field, list);
  listsInUse.add(field);
  const levels = list.how.get(LEVELS);
  const reads = [readAs(field, list), levels ? readAs(field, list, ["column", levels]) : undefined];
  const [names, ofLevels] = await Promise.all(reads).catch((thrown) => {
    list.refusal = diagnosticOf(thrown);
    if (lists.get(field) === list) throw thrown;
    return [];
  });
  // A later keystroke may have replaced it.
  if (!names || lists.get(field) !== list) return;
  Object.assign(list, names, { rows: rowsOf(names.reading, list.rows) });
  list.levels = ofLevels && new Map(ofLevels.reading.entries.map(({ line, text }) => [line, text]));
  store.objections.delete(field);
  handOverLists();
}

/**
 * @param {string} field
 * @param {List} list
 * @param {...Setting} overrides
 * @returns {Promise<{reading: Reading, warnings: Diagnostic[]}>}
 */
async function readAs(field, { name, bytes, how }, ...overrides) {
  const asked = Object.entries({ make: "read", file: name, as: field, json: "true" });
  const lang = store.settings.filter(([key]) => key === "lang");
  const settings = [...asked, ...lang, ...[...how].filter(([key]) => key !== LEVELS), ...overrides];
  const { answer, warnings } = await helper.plan(settings, new Map([[name, bytes]]));
  return { reading: JSON.parse(answer ?? ""), warnings };
}

/**
 * @param {Reading} reading
 * @param {Row[]} older
 * @returns {Row[]}
 */
function rowsOf({ entries, passed_over }, older) {
  /** @type {Map<string, Row[]>} */
  const twins = new Map();
  older.forEach((row) => twins.get(row.asRead)?.push(row) ?? twins.set(row.asRead, [row]));
  /** @type {Row[]} */
  const rows = [...entries, ...passed_over].map((row) => ({ ...row, asRead: row.text, isKept: !("reason" in row) }));
  return rows
    .sort((a, b) => a.line - b.line)
    .map((row) => {
      const twin = twins.get(row.asRead)?.shift();
      return twin && isCorrected(twin) ? { ...row, text: twin.text, isKept: twin.isKept } : row;
    });
}

/**
 * @param {Row} row
 * @returns {boolean}
 */
function isCorrected({ text, asRead, isKept, reason }) {
  return isKept !== (reason === undefined) || (isKept && text !== asRead);
}

/**
 * @param {Diagnostic} warning
 * @returns {boolean} Whether a list's own control shows it.
 */
export function isShownByAList({ id }) {
  return [...listsInUse].some((field) => lists.get(field)?.warnings?.some((own) => own.id === id));
}

/**
 * The engine gets a list as it came if it can, so that the command would make the same. But it
 * cannot be told of corrections, nor how to read each of two lists.
 * @param {string} [givenUp] A field that is to have no list.
 * @returns {void}
 */
export function handOverLists(givenUp) {
  const used = [...lists].filter(([field, list]) => listsInUse.has(field) && list.reading);
  // A project may say how to read a list that it is still waiting for.
  const isAwaited = (/** @type {string} */ field) =>
    field !== givenUp && valueOf(field) !== undefined && !lists.has(field);
  const isWaiting = LIST_FIELDS.some(isAwaited);
  const known = store.form?.controls.filter(({ name }) => READING_FIELDS.includes(name)) ?? [];
  /** @type {Map<string, string | null>} */
  const changes = new Map(isWaiting ? [] : known.map(({ name }) => [name, null]));
  if (givenUp) changes.set(givenUp, null);
  for (const [field, list] of used) {
    const isAsItCame = !list.rows.some(isCorrected) && (used.length === 1 || list.how.size === 0);
    const name = isAsItCame ? list.name : `${list.name.replace(/\.[^.]*$/, "")}.csv`;
    // Each has a folder of its own if their names clash.
    list.handed = [...changes.values()].includes(name) ? `${field}/${name}` : name;
    store.files.set(list.handed, isAsItCame ? list.bytes : checkedTable(list));
    changes.set(field, list.handed);
    if (isAsItCame) list.how.forEach((value, name) => changes.set(name, value));
    else if (list.levels) changes.set(LEVELS, "B");
    if (!isAsItCame && list.levels && used.length === 1) changes.set("column", "A");
  }
  change(...changes);
}

/**
 * @param {List} list
 * @returns {Bytes}
 */
function checkedTable({ rows, levels }) {
  const kept = rows.filter((row) => row.isKept && row.text.trim());
  const table = kept.map(({ text, line }) => (levels ? [text, levels.get(line) ?? ""] : [text]));
  const quoted = (/** @type {string} */ text) => `"${text.replaceAll('"', '""')}"`;
  const lines = [levels ? ["Name", "Level"] : [CHECKED_HEADING], ...table].map((cells) => cells.map(quoted).join());
  // The byte-order mark is for Excel, should the user save it.
  return new TextEncoder().encode(`\ufeff${lines.join("\r\n")}\r\n`);
}
