// Choosing a value by a picture of what it makes.
import { el } from "./dom.js";
import { choose, chosenOf, grouped } from "./plain-controls.js";
import { thumbnail } from "./thumbnails.js";
import { word } from "./words.js";

const ONE_CARD = { make: "pdf", layout: "single", "card-size": "poker" };

/**
 * A field that is listed here is chosen by picture. The line under each comes from the catalogue.
 * @type {Record<string, (value: string) => Sample>}
 */
export const SAMPLES = {
  scheme: (scheme) => [{ ...ONE_CARD, scheme, max: scheme === "prime" ? "30" : "15" }, scheme === "hamming" ? 2 : 0],
  theme: (theme) => [{ ...ONE_CARD, theme }, 0],
  look: (look) => [{ ...ONE_CARD, look, max: "15" }, 0],
};

/**
 * @param {string} field
 * @param {Choice} choice
 * @param {(value: string) => void} pick
 * @returns {{element: HTMLElement, radio: HTMLInputElement, title: HTMLElement}}
 */
export function tile(field, { value, label, about }, pick) {
  const radio = el("input", { type: "radio", name: field, value, onchange: () => pick(value) });
  const title = el("b", {}, label);
  const picture = thumbnail(value ? SAMPLES[field](value) : [{ ...ONE_CARD, max: "15" }, 0]);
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
