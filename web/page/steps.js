// Back and Forward. The browser's history holds only the ids of steps, as it outlives the tab.
import { contents, idsIn, newId } from "./job.js";

/** Twice as many as a browser remembers. */
const MOST_STEPS = 100;

/** @type {Map<string, State>} By id, oldest first. */
export const pastStates = new Map();
/** @type {{step?: string, isADialog?: boolean}} The entry that the browser was last known to be on. */
let entry = {};
let lastTypedIn = "";
let wantsAddress = false;

/**
 * @param {"pushState" | "replaceState"} method
 * @param {typeof entry} next
 * @param {string} [address]
 * @returns {void}
 */
function enter(method, next, address) {
  try {
    history[method](next, "", address);
  } catch {
    // Browsers refuse a flood of changes, as from a key held down. They are then all one step.
  }
  entry = history.state ?? {};
}

/**
 * Typing in one box is one step, however many keys it takes.
 * @param {State} state
 * @param {string} typedIn The box that changed, if one did.
 * @returns {void}
 */
export function addStep(state, typedIn) {
  if (!typedIn || typedIn !== lastTypedIn) enter(entry.isADialog ? "replaceState" : "pushState", { step: newId() });
  [lastTypedIn, wantsAddress] = [typedIn, true];
  remember(state);
}

/**
 * For an entry that the browser made, by going to an address.
 * @param {State} state
 * @returns {void}
 */
export function adoptStep(state) {
  enter("replaceState", { step: newId() });
  remember(state);
}

/**
 * @param {State} state
 * @returns {void}
 */
function remember(state) {
  pastStates.set(entry.step ?? "", state);
  if (pastStates.size <= MOST_STEPS) return;
  pastStates.delete([...pastStates.keys()][0]);
  const needed = new Set([...pastStates.values()].flatMap(idsIn));
  [...contents.keys()].filter((id) => !needed.has(id)).forEach((id) => contents.delete(id));
}

/**
 * An entry that the browser came to has its address already.
 * @param {string} address
 * @returns {void}
 */
export function showAddress(address) {
  if (wantsAddress && address !== location.hash) enter("replaceState", entry, address);
}

/**
 * Gives a dialog an entry, so that Back closes it and changes nothing else.
 * @returns {void}
 */
export function addDialogStep() {
  lastTypedIn = "";
  if (!entry.isADialog) enter("pushState", { ...entry, isADialog: true });
}

/**
 * Follows the browser to the entry that it is on.
 * @returns {State | undefined} Nothing if that is not one of our steps.
 */
export function followBrowser() {
  const [left, dialogs] = [entry, [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open)];
  [entry, lastTypedIn, wantsAddress] = [history.state ?? {}, "", false];
  dialogs.forEach((dialog) => dialog.close());
  // That dialog had been closed already, so the user meant to go further.
  if (left.isADialog && left.step === entry.step && dialogs.length === 0) history.back();
  return pastStates.get(entry.step ?? "");
}
