// Which control each field of the engine's table gets, and when it is shown.
import { choiceOrFileControl, fileControl, namesControl } from "./file-control.js";
import { listControl } from "./list-control.js";
import { makePicker } from "./make-picker.js";
import { phraseControl } from "./phrase-control.js";
import { SAMPLES, picturePicker } from "./picture-picker.js";
import { choiceControl, switchControl, textControl } from "./plain-controls.js";
import { schemePicker } from "./scheme-picker.js";
import { LEVEL_FIELDS, LIST_FIELDS, READING_FIELDS } from "./state.js";
import { valueOf } from "./store.js";

/** @type {Record<string, (control: Control) => Widget>} */
const BY_NAME = {
  make: makePicker,
  scheme: schemePicker,
  roster: listControl,
  words: listControl,
  phrase: phraseControl,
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
const ALTERNATIVES = ["scheme", "theme", "words", "pictures", "level"];

/**
 * @param {Control} control
 * @param {Form} form
 * @returns {boolean}
 */
export function isShown({ name, kind, offered, applies, isSet }, { controls }) {
  if (kind === "texts") return isSet;
  const isMatching = controls.some((other) => other.name === "phrase" && other.offered);
  return ownerOf(name) === name && (offered || isSet || (applies && !isMatching && ALTERNATIVES.includes(name)));
}

/**
 * @param {string} field
 * @returns {string} The field whose control looks after it.
 */
export function ownerOf(field) {
  if (field === "colour") return "scheme";
  const lists = LEVEL_FIELDS.includes(field) ? ["roster"] : READING_FIELDS.includes(field) ? LIST_FIELDS : [];
  return lists.find(valueOf) ?? field;
}

/**
 * @param {Control} control
 * @returns {Widget}
 */
export function widgetFor(control) {
  const byPicture = control.name in SAMPLES ? picturePicker : undefined;
  return (BY_NAME[control.name] ?? byPicture ?? BY_KIND[control.kind] ?? textControl)(control);
}
