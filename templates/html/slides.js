/* global element, say */
/* exported show */

/** A finger that moves less than this many pixels has tapped. */
const SWIPE = 50;

const slides = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".slide")]);
const stage = /** @type {HTMLElement} */ (document.querySelector("main"));
let shown = 0;
/** @type {{x: number, y: number} | undefined} Where a finger or the mouse went down. */
let pressed;

/**
 * Shows a slide, and tells the page's other script with a "slide" event.
 * @param {number} index
 * @returns {void}
 */
function show(index) {
  shown = Math.max(0, Math.min(index, slides.length - 1));
  slides.forEach((slide, place) => slide.classList.toggle("is-shown", place === shown));
  document.body.classList.remove("is-blank");
  say("place", "text", { number: shown + 1, count: slides.length });
  // A page that is shown inside another may not be allowed an address of its own.
  if (window === window.top) history.replaceState(null, "", `#${shown + 1}`);
  slides[shown].dispatchEvent(new Event("slide", { bubbles: true }));
}

/**
 * Goes on, unless the slide has a step of its own to take first.
 * @returns {void}
 */
function advance() {
  if (slides[shown].dispatchEvent(new Event("advance", { bubbles: true, cancelable: true }))) show(shown + 1);
}

/** @returns {void} */
function goBack() {
  show(shown - 1);
}

/** @returns {void} */
function toggleFullScreen() {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

/** @returns {void} */
function toggleBlank() {
  document.body.classList.toggle("is-blank");
}

/** @returns {void} */
function followAddress() {
  show((Number.parseInt(location.hash.slice(1)) || 1) - 1);
}

/**
 * Clickers send the page keys or the arrows, and "b" or "." to blank the screen.
 * @type {Record<string, (() => void) | undefined>}
 */
const keys = {
  ArrowRight: advance,
  ArrowDown: advance,
  PageDown: advance,
  " ": advance,
  Enter: advance,
  ArrowLeft: goBack,
  ArrowUp: goBack,
  PageUp: goBack,
  Backspace: goBack,
  Home: () => show(0),
  End: () => show(slides.length - 1),
  f: toggleFullScreen,
  b: toggleBlank,
  ".": toggleBlank,
};

document.addEventListener("keydown", (event) => {
  const pressesAButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
  const action = keys[event.key];
  if (!action || pressesAButton || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
stage.addEventListener("pointerdown", (event) => {
  const isInTheGame = event.target instanceof Element && event.target.closest(".game");
  pressed = event.button === 0 && event.isPrimary && !isInTheGame ? { x: event.clientX, y: event.clientY } : undefined;
});
stage.addEventListener("pointerup", (event) => {
  if (!pressed) return;
  const [across, down] = [event.clientX - pressed.x, event.clientY - pressed.y];
  pressed = undefined;
  if (Math.abs(down) > Math.max(SWIPE, Math.abs(across))) return;
  const isBack = Math.abs(across) < SWIPE ? event.clientX < window.innerWidth / 5 : across > 0;
  (isBack ? goBack : advance)();
});
element("next").addEventListener("click", advance);
element("previous").addEventListener("click", goBack);
element("full-screen").addEventListener("click", toggleFullScreen);
window.addEventListener("hashchange", followAddress);
element("full-screen").hidden = !document.fullscreenEnabled;
element("controls").hidden = false;
document.body.classList.add("is-live");
// After the rest of the script, which may be listening.
queueMicrotask(followAddress);
