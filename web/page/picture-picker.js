// Choosing a value by a picture of what it makes.
import { el } from "./dom.js";
import { EXTRAS } from "./extras.js";
import { choose, chosenOf, grouped } from "./plain-controls.js";
import { startNamed, startsOf } from "./starts.js";
import { store } from "./store.js";
import { thumbnail } from "./thumbnails.js";
import { word } from "./words.js";

/**
 * A field that the trick in hand has samples for is chosen by picture. The line under each comes from the catalogue.
 * @returns {NonNullable<Extras["samples"]>}
 */
export function samples() {
  const { trick } = startNamed(store.state.start);
  const [settings, page] = startsOf(trick)[0].picture;
  return { look: (look) => [{ ...settings, look }, page], ...EXTRAS[trick.name]?.samples };
}

/**
 * @param {string} field
 * @param {Choice} choice
 * @param {(value: string) => void} pick
 * @returns {{element: HTMLElement, radio: HTMLInputElement, title: HTMLElement}}
 */
export function tile(field, { value, label, about }, pick) {
  const radio = el("input", { type: "radio", name: field, value, onchange: () => pick(value) });
  const title = el("b", {}, label);
  const picture = thumbnail(samples()[field](value));
  const face = el("span", { class: "tile" }, picture, el("span", {}, title, about && el("small", {}, about)));
  return { element: el("label", {}, radio, face), radio, title };
}

/**
 * @param {Control} control
 * @returns {Widget}
 */
export function picturePicker(control) {
  const choices =
    control.usual === null ? [...control.choices, { value: "", label: word("app-none") }] : control.choices;
  const tiles = choices.map((choice) => tile(control.name, choice, (value) => choose(control, value)));
  const layout = choices.some(({ about }) => about) ? "tiles" : "tiles bare";
  return {
    element: grouped(control, el("div", { class: layout }, ...tiles.map(({ element }) => element))),
    update(now) {
      control = now;
      tiles.forEach(({ radio }) => (radio.checked = radio.value === chosenOf(now)));
    },
  };
}
