// The row of starting points. Each leads to its own thing, as that was left.
import { button, el } from "./dom.js";
import { STARTS } from "./starts.js";
import { commit, store } from "./store.js";
import { thumbnail } from "./thumbnails.js";
import { word } from "./words.js";

/** @returns {{element: HTMLElement, mark: (current: string) => void}} */
export function startsRail() {
  const tiles = STARTS.map(({ name, picture, title }) => {
    const content = [el("span", { class: "frame" }, thumbnail(picture)), el("span", {}, word(title))];
    return button(content, () => name === store.state.start || commit({ ...store.state, start: name }, true));
  });
  return {
    element: el("nav", { class: "starts", "aria-label": word("app-starts") }, ...tiles),
    mark: (current) =>
      tiles.forEach((tile, index) => tile.setAttribute("aria-current", String(STARTS[index].name === current))),
  };
}
