// The two questions: which trick, and what to make. Each answer leads to its own thing, as that was left.
import { button, el, fill } from "./dom.js";
import { startNamed, startsOf } from "./starts.js";
import { commit, store } from "./store.js";
import { thumbnail } from "./thumbnails.js";
import { speech, word } from "./words.js";

/**
 * @param {Sample} picture
 * @param {string} title
 * @param {() => Start} start Where it leads.
 * @returns {HTMLElement}
 */
function tile(picture, title, start) {
  const go = () => start().name === store.state.start || commit({ ...store.state, start: start().name }, true);
  return button([el("span", { class: "frame" }, thumbnail(picture)), el("span", {}, title)], go);
}

/**
 * @param {HTMLElement} row
 * @param {number} current
 * @returns {void}
 */
function markIn(row, current) {
  [...row.children].forEach((one, index) => one.setAttribute("aria-current", String(index === current)));
}

/** @returns {{elements: HTMLElement[], mark: (current: string) => void}} */
export function startsRail() {
  const trickTile = (/** @type {Trick} */ trick) => {
    const own = startsOf(trick);
    const alike = () => own.find(({ name }) => name === store.state.start.replace(/^[^/]*/, trick.name)) ?? own[0];
    return tile(own[0].picture, trick.label, alike);
  };
  const tricks = el("nav", { class: "tricks", "aria-label": word("field-trick") }, ...speech.tricks.map(trickTile));
  const starts = el("nav", { class: "starts", "aria-label": word("field-make") });
  const mark = (/** @type {string} */ current) => {
    const { trick } = startNamed(current);
    const own = startsOf(trick);
    if (starts.dataset.trick !== trick.name) fill(starts, ...own.map((it) => tile(it.picture, it.title, () => it)));
    starts.dataset.trick = trick.name;
    markIn(tricks, speech.tricks.indexOf(trick));
    markIn(starts, own.map(({ name }) => name).indexOf(current));
  };
  return { elements: [tricks, starts], mark };
}
