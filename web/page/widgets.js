// Which control each field of the engine's table gets, and when it is shown.
import { EXTRAS, byField } from "./extras.js";
import { choiceOrFileControl, fileControl, namesControl } from "./file-control.js";
import { listControl } from "./list-control.js";
import { makePicker } from "./make-picker.js";
import { picturePicker, samples } from "./picture-picker.js";
import { choiceControl, switchControl, textControl } from "./plain-controls.js";
import { PUPIL_FIELDS, LIST_FIELDS, READING_FIELDS } from "./state.js";
import { valueOf } from "./store.js";

/** @type {Record<string, (control: Control) => Widget>} */
const BY_NAME = {
  make: makePicker,
  roster: listControl,
  words: listControl,
};
/** @type {Record<string, (control: Control) => Widget>} */
const BY_KIND = {
  switch: switchControl,
  choice: choiceControl,
  choices: choiceControl,
  "choice-or-size": choiceControl,
  "choice-or-file": choiceOrFileControl,
  file: fileControl,
  files: fileControl,
  folder: fileControl,
  texts: namesControl,
};
/** Each of these is an alternative to something else, so choosing it replaces that. */
const ALTERNATIVES = ["words", "pictures", "level"];

/**
 * @param {Control} control
 * @returns {boolean}
 */
export function isShown({ name, kind, offered, isPossible, isSet }) {
  // The rail asks which trick.
  if (name === "trick") return false;
  if (kind === "texts") return isSet;
  const alternatives = [...ALTERNATIVES, ...Object.values(EXTRAS).flatMap((own) => own.alternatives ?? [])];
  return ownerOf(name) === name && (offered || isSet || (isPossible && alternatives.includes(name)));
}

/**
 * @param {string} field
 * @returns {string} The field whose control looks after it.
 */
export function ownerOf(field) {
  const lists = PUPIL_FIELDS.includes(field) ? ["roster"] : READING_FIELDS.includes(field) ? LIST_FIELDS : [];
  return lists.find(valueOf) ?? byField("owners")[field] ?? field;
}

/**
 * @param {Control} control
 * @returns {Widget}
 */
export function widgetFor(control) {
  const byPicture = control.name in samples() ? picturePicker : undefined;
  return (
    byField("widgets")[control.name] ??
    BY_NAME[control.name] ??
    byPicture ??
    BY_KIND[control.kind] ??
    textControl
  )(control);
}
