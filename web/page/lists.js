// The user's class list and word list: what they gave, what was read from it, and what they corrected.
import { helper } from "./engine.js";
import { change, store } from "./store.js";

/** Over a table of one column, it tells the engine to take every row just as it stands. */
const CHECKED_HEADING = "cardgen list";
export const READING_FIELDS = ["column", "sheet", "encoding"];

/**
 * @typedef {{line: number, text: string, isKept: boolean, reason?: string}} Row
 * @typedef {object} List
 * @property {string} name
 * @property {Bytes} bytes
 * @property {string} pasted The text, if it did not come from a file.
 * @property {Map<string, string>} how Values of the reading fields.
 * @property {Reading} [reading]
 * @property {Row[]} rows
 * @property {boolean} isEdited
 * @property {string} handed The name by which the settings know it.
 */

/** @type {Map<string, List>} By field. A list is kept when the settings drop it, for Back to find. */
export const lists = new Map();
/** @type {Set<string>} The fields whose lists are in use. */
export const listsInUse = new Set();

/**
 * @param {string} field
 * @param {List} list
 * @returns {Promise<void>}
 */
export async function readList(field, list) {
  lists.set(field, list);
  listsInUse.add(field);
  /** @type {Setting[]} */
  const settings = [["make", "read"], ["file", list.name], ["as", field], ["json", "true"], ...list.how];
  const lang = store.settings.filter(([name]) => name === "lang");
  Object.assign(list, { reading: undefined, rows: [], isEdited: false });
  const plan = await helper.plan([...settings, ...lang], new Map([[list.name, list.bytes]])).catch((thrown) => {
    if (lists.get(field) === list) throw thrown;
  });
  // A later keystroke may have replaced it.
  if (!plan || lists.get(field) !== list) return;
  /** @type {Reading} */
  const reading = JSON.parse(plan.answer ?? "");
  const rows = [...reading.entries.map((row) => ({ ...row, isKept: true })), ...reading.passed_over.map((row) => ({ ...row, isKept: false }))];
  Object.assign(list, { reading, rows: rows.sort((a, b) => a.line - b.line) });
  store.objections.delete(field);
  handOverLists();
}

/**
 * The engine gets a list as it came if it can, so that the command would make the same. But it
 * cannot be told of corrections, nor how to read each of two lists.
 * @returns {void}
 */
export function handOverLists() {
  const used = [...lists].filter(([field, list]) => listsInUse.has(field) && list.reading);
  /** @type {Map<string, string | null>} */
  const changes = new Map(READING_FIELDS.map((field) => [field, null]));
  for (const [field, list] of used) {
    const isAsItCame = !list.isEdited && (used.length === 1 || list.how.size === 0);
    const name = isAsItCame ? list.name : `${list.name.replace(/\.[^.]*$/, "")}.csv`;
    // Each has a folder of its own if their names clash.
    list.handed = [...changes.values()].includes(name) ? `${field}/${name}` : name;
    store.files.set(list.handed, isAsItCame ? list.bytes : checkedTable(list.rows));
    changes.set(field, list.handed);
    if (isAsItCame) list.how.forEach((value, name) => changes.set(name, value));
  }
  change(...changes);
}

/**
 * @param {Row[]} rows
 * @returns {Bytes}
 */
function checkedTable(rows) {
  const texts = [CHECKED_HEADING, ...rows.filter((row) => row.isKept && row.text.trim()).map((row) => row.text)];
  // The byte-order mark is for Excel, should the user save it.
  return new TextEncoder().encode(`\ufeff${texts.map((text) => `"${text.replaceAll('"', '""')}"\r\n`).join("")}`);
}
