// Carries the steps and their files through a reload, and no further: school computers are shared.
/* eslint-disable no-restricted-globals -- A tab's own storage is all that outlasts a reload. */
import { contents, idsIn } from "./job.js";
import { pastStates } from "./steps.js";

const STORED = "cardgen:";
/** About what browsers give a tab. */
const MOST_STORED_BYTES = 5_000_000;
/** From the start of a reload to the old page's end. Anything older is from a tab that was closed. */
const RELOAD_MILLISECONDS = 5000;

/** @returns {void} */
function forgetStored() {
  for (const key of Object.keys(sessionStorage)) if (key.startsWith(STORED)) sessionStorage.removeItem(key);
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} Whether there was room.
 */
function tryToStore(key, text) {
  try {
    sessionStorage.setItem(STORED + key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * The present state comes first, then its files from the smallest, and then the earlier steps.
 * @param {State} state
 * @returns {boolean} Whether all of that state would survive a reload.
 */
export function storeForReload(state) {
  /** @type {(steps: [string, State][]) => boolean} */
  const storeSteps = (steps) => tryToStore("steps", JSON.stringify({ steps, left: Date.now() }));
  const size = (/** @type {string} */ id) => contents.get(id)?.length ?? 0;
  const storeFile = (/** @type {string} */ id) =>
    !contents.has(id) ||
    (size(id) < MOST_STORED_BYTES &&
      tryToStore(id, Array.from(contents.get(id) ?? [], (byte) => String.fromCharCode(byte)).join("")));
  const bySize = (/** @type {string[]} */ ids) => [...new Set(ids)].sort((a, b) => size(a) - size(b));
  try {
    forgetStored();
  } catch {
    // The user has turned storage off.
    return false;
  }
  const isWhole =
    storeSteps([...pastStates].filter(([, step]) => step === state)) && bySize(idsIn(state)).every(storeFile);
  if (storeSteps([...pastStates])) bySize([...pastStates.values()].flatMap(idsIn)).every(storeFile);
  return isWhole;
}

/**
 * A browser also hands a tab's storage to "Reopen closed tab", which may be someone else's doing.
 * @returns {void}
 */
export function recallAfterReload() {
  try {
    const { steps, left } = JSON.parse(sessionStorage.getItem(`${STORED}steps`) ?? "");
    const [{ type }] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const wasPutToSleep = "wasDiscarded" in document && document.wasDiscarded;
    if (wasPutToSleep || (type === "reload" && performance.timeOrigin - left < RELOAD_MILLISECONDS)) {
      for (const [id, state] of steps) pastStates.set(id, state);
      for (const id of new Set([...pastStates.values()].flatMap(idsIn))) {
        const text = sessionStorage.getItem(STORED + id);
        if (text !== null)
          contents.set(
            id,
            Uint8Array.from(text, (byte) => byte.charCodeAt(0)),
          );
      }
    }
    forgetStored();
  } catch {
    // Nothing was stored.
  }
}
