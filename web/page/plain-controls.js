// The controls that a field gets from its kind alone.
import { button, el, offer, retype, textBox } from "./dom.js";
import { OWN_FIELDS } from "./state.js";
import { change } from "./store.js";
import { word } from "./words.js";

/** So few, and so short, sit side by side. */
const MOST_SEGMENTS = 3;
const MOST_SEGMENT_LETTERS = 48;
const OTHER_CHOICE = "*";

/**
 * A label, a line of help, and what they are for.
 * @param {Control} control
 * @param {...import("./dom.js").Child} parts The first has the field's name for its id.
 * @returns {HTMLElement}
 */
export function labelled(control, ...parts) {
  return el("div", {}, el("label", { for: control.name, class: "label" }, control.label), aboutLine(control), ...parts);
}

/**
 * The same, for a set of buttons.
 * @param {Control} control
 * @param {...import("./dom.js").Child} parts
 * @returns {HTMLElement}
 */
export function grouped(control, ...parts) {
  return el(
    "fieldset",
    describedBy(control),
    el("legend", { class: "label" }, control.label),
    aboutLine(control),
    ...parts,
  );
}

/**
 * @param {Control} control
 * @returns {HTMLElement}
 */
function aboutLine({ name, about }) {
  return el("p", { id: `${name}-about`, class: "about", hidden: !about }, about);
}

/**
 * @param {Control} control
 * @returns {Record<string, string>}
 */
export function describedBy({ name }) {
  return { id: name, "aria-describedby": `${name}-about ${name}-fault` };
}

/**
 * Names are read in any letter case, and a link may have one that is not a choice at all.
 * @param {Control} control
 * @returns {string}
 */
export function chosenOf({ values: [value], usual, choices }) {
  const plain = (/** @type {string} */ name) => name.toLowerCase().replace(/[ _-]/g, "").replace("color", "colour");
  return value === undefined
    ? (usual ?? "")
    : (choices.find((choice) => plain(choice.value) === plain(value))?.value ?? value);
}

/**
 * @param {Control} control
 * @returns {Widget}
 */
export function textControl(control) {
  const box = textBox({
    ...describedBy(control),
    class: control.kind,
    inputmode: control.kind === "number" ? "numeric" : control.name === "link" && "url",
    oninput: () => change([control.name, box.value.trim() ? box.value : null]),
  });
  const another = () => {
    box.value = String((Number(box.value || box.placeholder) || 0) + 1);
    change([control.name, box.value]);
  };
  return {
    element: labelled(
      control,
      el("div", { class: "row" }, box, control.name === "seed" && button(word("app-shuffle-again"), another)),
    ),
    update({ values: [value], usual }) {
      box.placeholder = usual ?? "";
      retype(box, value ?? "");
    },
  };
}

/**
 * @param {Control} control
 * @returns {Widget}
 */
export function switchControl(control) {
  const box = el("input", {
    type: "checkbox",
    ...describedBy(control),
    onchange: () => change([control.name, box.checked ? "true" : null]),
  });
  return {
    element: el("div", {}, el("label", { class: "tick" }, box, control.label), aboutLine(control)),
    update: ({ isSet }) => void (box.checked = isSet),
  };
}

/**
 * @param {Control} control
 * @returns {Widget}
 */
export function choiceControl(control) {
  if (control.kind === "choice-or-size") return menu(control, sizeBox(control), word("app-other-size"));
  const letters = control.choices.map((choice) => choice.label).join("").length;
  const isFew = control.kind === "choice" && control.choices.length <= MOST_SEGMENTS && letters <= MOST_SEGMENT_LETTERS;
  return control.kind === "choices" || (isFew && control.usual !== null && control.name !== "duplex")
    ? segments(control)
    : menu(control);
}

/**
 * Choosing what would happen anyway leaves the field unset, and so free to follow the others. The
 * user's own choices follow nothing.
 * @param {Control} control
 * @param {string} value
 * @returns {void}
 */
export function choose({ name, usual }, value) {
  change([name, value === "" || (value === usual && !OWN_FIELDS.includes(name)) ? null : value]);
}

/**
 * @param {Control} control
 * @returns {Widget}
 */
function segments(control) {
  const type = control.kind === "choices" ? "checkbox" : "radio";
  const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  // The table has the usual level first, but ages should rise.
  const age = (/** @type {Choice} */ { label }) => Number(label.match(/\d+/) ?? 0);
  const choices = control.name === "level" ? control.choices.toSorted((a, b) => age(a) - age(b)) : control.choices;
  const boxes = choices.map(({ value }) =>
    el("input", { type, name: control.name, value, onchange: () => choose(control, ticked().join(",")) }),
  );
  const labels = choices.map(({ label }, index) => el("label", {}, boxes[index], el("span", {}, label)));
  return {
    element: grouped(control, el("div", { class: `segments ${type}` }, ...labels)),
    update(now) {
      control = now;
      const chosen = (now.values[0] ?? now.usual ?? "")
        .split(",")
        .map((value) => chosenOf({ ...now, values: [value] }));
      boxes.forEach((box) => (box.checked = chosen.includes(box.value)));
    },
  };
}

/**
 * @param {Control} control
 * @param {Widget} [other] For a value that is not one of the choices.
 * @param {string} [otherLabel]
 * @returns {Widget}
 */
export function menu(control, other, otherLabel = "") {
  let wantsOther = false;
  const pick = () => {
    wantsOther = select.value === OTHER_CHOICE;
    // Until the other value is given, the field has its default.
    choose(control, wantsOther ? "" : select.value);
  };
  const select = el("select", { ...describedBy(control), onchange: pick });
  return {
    element: labelled(control, select, other?.element),
    take: other?.take,
    update(now, form, isNew) {
      control = now;
      const chosen = chosenOf(now);
      const isOther = chosen !== "" && !now.choices.some((choice) => choice.value === chosen);
      const isTyping = other?.element.contains(document.activeElement);
      wantsOther = other !== undefined && (isOther || (wantsOther && !isNew && (isTyping || !now.isSet)));
      const hasItsOwnNone = now.choices.some(({ value }) => value === "none");
      const none = now.usual === null ? [{ value: "", label: word(hasItsOwnNone ? "app-automatic" : "app-none") }] : [];
      const last = other
        ? [{ value: OTHER_CHOICE, label: otherLabel }]
        : isOther
          ? [{ value: chosen, label: chosen }]
          : [];
      offer(select, [...none, ...now.choices, ...last], wantsOther ? OTHER_CHOICE : chosen);
      other?.update({ ...now, values: wantsOther ? now.values : [] }, form, isNew);
      if (other) other.element.hidden = !wantsOther;
    },
  };
}

/**
 * @param {Control} control
 * @returns {Widget}
 */
function sizeBox({ name, label }) {
  const box = textBox({
    "aria-label": word("app-size-of", { label }),
    placeholder: word("app-size-example"),
    oninput: () => change([name, box.value.trim() ? box.value : null]),
  });
  return { element: box, update: ({ values: [value] }) => retype(box, value ?? "") };
}
