// The address holds the choices, with a project file's keys, but nothing that came from the user's files.
import { Fault, helper } from "./engine.js";
import { READING_FIELDS } from "./lists.js";
import { OWN_FILE } from "./store.js";
import { ownFault } from "./words.js";

const LONGEST_ADDRESS = 50_000;

/** @type {Map<string, Setting[]>} By field, the files that it last had, for Back to find. */
const filesLeftOut = new Map();
let lastTypedIn = "";

/** @returns {Promise<Setting[] | undefined>} Nothing if the address holds no choices. */
export async function readAddress() {
  lastTypedIn = "";
  if (location.hash.length > LONGEST_ADDRESS) throw new Fault(ownFault(null, "app-link-too-long"));
  const pairs = [...new URLSearchParams(location.hash.slice(1))];
  if (pairs.length === 0) return undefined;
  const named = pairs.flatMap((pair) => (pair[1] === OWN_FILE && filesLeftOut.get(pair[0])) || [pair]);
  return helper.ask("link", JSON.stringify(named));
}

/**
 * Typing in one box is one step for Back, however many keys it takes.
 * @param {Form} form
 * @param {string} typedIn The field that changed, if it was typed in.
 * @returns {void}
 */
export function writeAddress({ settings, paths }, typedIn) {
  const pairs = new URLSearchParams();
  // A column is named by what the list holds, which may be a pupil.
  for (const [field, value] of settings.filter(([field]) => !READING_FIELDS.includes(field))) {
    const files = paths.filter(([other]) => other === field);
    if (files.length > 0) filesLeftOut.set(field, files);
    pairs.set(field, files.length > 0 ? OWN_FILE : value);
  }
  if (`#${pairs}` === location.hash) return;
  try {
    history[typedIn && typedIn === lastTypedIn ? "replaceState" : "pushState"](null, "", `#${pairs}`);
  } catch {
    // Browsers refuse a flood of changes, as from a key held down. The next will put the address right.
  }
  lastTypedIn = typedIn;
}
