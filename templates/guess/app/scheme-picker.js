// Choosing a number system: its family by picture, and then its base.
import { el, offer } from "../../../web/page/dom.js";
import { tile } from "../../../web/page/picture-picker.js";
import { chosenOf, grouped } from "../../../web/page/plain-controls.js";
import { change } from "../../../web/page/store.js";
import { word } from "../../../web/page/words.js";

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
  const tiles = shown.map((choice) => tile(control.name, choice, pickScheme));
  const bases = el("select", { id: "base", onchange: () => pickScheme(bases.value) });
  const baseRow = el("div", { class: "base" }, el("label", { for: "base" }, word("app-base")), bases);
  return {
    element: grouped(control, el("div", { class: "tiles" }, ...tiles.map(({ element }) => element), baseRow)),
    update(now, { controls }) {
      const isSet = (/** @type {string} */ name) => controls.some((other) => other.name === name && other.isSet);
      const named = chosenOf(now);
      const scheme = isSet("keys") ? "" : isSet("colour") && !named.endsWith(COLOURED) ? named + COLOURED : named;
      const relatives = now.choices.filter((choice) => familyOf(choice.value) === familyOf(scheme));
      tiles.forEach(({ radio, title }, index) => {
        radio.checked = familyOf(radio.value) === familyOf(scheme);
        title.textContent = (
          (radio.checked && relatives.find((choice) => choice.value === scheme)) ||
          shown[index]
        ).label;
      });
      baseRow.hidden = relatives.length < 2;
      offer(bases, relatives, scheme);
    },
  };
}
