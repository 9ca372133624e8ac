// Choosing a number system by its picture.
import { el, offer } from "./dom.js";
import { chosenOf, grouped } from "./plain-controls.js";
import { change } from "./store.js";
import { thumbnail } from "./thumbnails.js";
import { word } from "./words.js";

const COLOURED = "-colour";

/**
 * Schemes that differ only in their base share a tile.
 * @param {string} scheme
 * @returns {string}
 */
function familyOf(scheme) {
  return scheme.replace(/\d+/, "");
}

/**
 * @param {string} scheme
 * @returns {void}
 */
function pickScheme(scheme) {
  change(["scheme", scheme.replace(COLOURED, "")], ["colour", scheme.endsWith(COLOURED) ? "true" : null]);
}

/**
 * @param {Control} control
 * @returns {Widget}
 */
export function schemePicker(control) {
  const shown = control.choices.filter((choice) => choice.about);
  const radios = shown.map(({ value }) => el("input", { type: "radio", name: "scheme", value, onchange: () => pickScheme(value) }));
  const tiles = shown.map(({ value, label, about }, index) => {
    const card = thumbnail({ make: "pdf", scheme: value, max: value === "prime" ? "30" : "15", layout: "single", "card-size": "poker" }, value === "hamming" ? 2 : 0);
    return el("label", {}, radios[index], el("span", { class: "tile" }, card, el("span", {}, el("b", {}, label), el("small", {}, about))));
  });
  const bases = el("select", { id: "base", onchange: () => pickScheme(bases.value) });
  const baseRow = el("div", { class: "row" }, el("label", { for: "base" }, word("app-base")), bases);
  return {
    element: grouped(control, el("div", { class: "tiles" }, ...tiles), baseRow),
    update(now, { controls }) {
      const isSet = (/** @type {string} */ name) => controls.some((other) => other.name === name && other.isSet);
      const named = chosenOf(now);
      const scheme = isSet("keys") ? "" : isSet("colour") && !named.endsWith(COLOURED) ? named + COLOURED : named;
      const relatives = now.choices.filter((choice) => familyOf(choice.value) === familyOf(scheme));
      radios.forEach((radio, index) => {
        radio.checked = familyOf(radio.value) === familyOf(scheme);
        const title = tiles[index].querySelector("b");
        if (title) title.textContent = ((radio.checked && relatives.find((choice) => choice.value === scheme)) || shown[index]).label;
      });
      baseRow.hidden = relatives.length < 2;
      offer(bases, relatives, scheme);
    },
  };
}
