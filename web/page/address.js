// The address holds the choices, with a project file's keys.
import { Fault, helper } from "./engine.js";
import { ownFault } from "./words.js";

const LONGEST_ADDRESS = 50_000;
/** A class list's own name could be a pupil's, so the address has this in its place. */
const ROSTER_ALIAS = "class-list";

let rosterName = ROSTER_ALIAS;
let lastChanged = "";

/** @returns {Promise<Setting[] | undefined>} Nothing if the address holds no choices. */
export async function readAddress() {
  lastChanged = "";
  if (location.hash.length > LONGEST_ADDRESS) throw new Fault(ownFault(null, "app-link-too-long"));
  const pairs = [...new URLSearchParams(location.hash.slice(1))];
  if (pairs.length === 0) return undefined;
  const named = pairs.map(([key, value]) => [key, key === "roster" && value === ROSTER_ALIAS ? rosterName : value]);
  return helper.ask("link", JSON.stringify(named));
}

/**
 * Typing in one box is one step for Back, however many keys it takes.
 * @param {Setting[]} settings
 * @param {string} typedIn The field that changed, if it was typed in.
 * @returns {void}
 */
export function writeAddress(settings, typedIn) {
  rosterName = settings.find(([key]) => key === "roster")?.[1] ?? rosterName;
  const hash = `#${new URLSearchParams(settings.map(([key, value]) => [key, key === "roster" ? ROSTER_ALIAS : value]))}`;
  if (hash === location.hash) return;
  history[typedIn && typedIn === lastChanged ? "replaceState" : "pushState"](null, "", hash);
  lastChanged = typedIn;
}
