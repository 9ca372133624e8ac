// The address holds the choices, with a project file's keys, but nothing that came from the user's files.
import { Fault, helper } from "./engine.js";
import { OWN_FILE } from "./opening.js";
import { PUPIL_COLUMNS } from "./state.js";
import { ownFault } from "./words.js";

const LONGEST_ADDRESS = 50_000;
/** A pupil is named by these, or may be. */
const PRIVATE_FIELDS = ["only", "column", "where", "sheet", "encoding", ...PUPIL_COLUMNS];

/** @returns {Promise<Opened | undefined>} Nothing if the address holds no choices. */
export async function readAddress() {
  if (location.hash.length > LONGEST_ADDRESS) throw new Fault(ownFault(null, "app-link-too-long"));
  const pairs = [...new URLSearchParams(location.hash.slice(1))];
  return pairs.length > 0 ? helper.ask("link", JSON.stringify(pairs)) : undefined;
}

/**
 * @param {Form} form
 * @param {Job} job
 * @param {Record<string, Review>} reviews
 * @returns {string}
 */
export function addressOf({ settings, paths }, { lists }, reviews) {
  const pairs = new URLSearchParams();
  for (const [field, value] of settings.filter(([field]) => !PRIVATE_FIELDS.includes(field))) {
    pairs.set(field, paths.some(([other]) => other === field) ? OWN_FILE : value);
  }
  // A column's letter gives nobody away. Of a list that is still awaited, it is all that the link had.
  const letters = (/** @type {string | undefined} */ text) => text?.match(/^[A-Z](\+[A-Z])*$/)?.[0];
  const [sole, other] = Object.keys(lists).filter((field) => pairs.has(field));
  const used = reviews[sole]?.columns.filter((column) => column.used).map((column) => column.letter);
  const chosen = other ? undefined : lists[sole]?.how.column;
  const column = chosen && (letters(chosen) ?? used?.join("+"));
  if (column) pairs.set("column", column);
  for (const field of PUPIL_COLUMNS) {
    const letter = reviews.roster?.pupilColumns[field] ?? letters(settings.find(([other]) => other === field)?.[1]);
    if (letter) pairs.set(field, letter);
  }
  return `#${pairs}`;
}
