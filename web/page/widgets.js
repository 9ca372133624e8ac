// Which control each field of the engine's table gets, and when it is shown.
import { choiceOrFileControl, fileControl } from "./file-control.js";
import { listControl } from "./list-control.js";
import { LEVELS, READING_FIELDS, listsInUse } from "./lists.js";
import { makePicker } from "./make-picker.js";
import { phraseControl } from "./phrase-control.js";
import { SAMPLES, picturePicker } from "./picture-picker.js";
import { choiceControl, switchControl, textControl } from "./plain-controls.js";
import { schemePicker } from "./scheme-picker.js";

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
};
/** Each of these is an alternative to something else, so choosing it replaces that. */
const ALTERNATIVES = ["scheme", "theme", "words", "pictures", "level"];

/**
 * @param {Control} control
 * @param {Form} form
 * @returns {boolean}
 */
export function isShown({ name, offered, applies, isSet }, { controls }) {
  const isMatching = controls.some((other) => other.name === "phrase" && other.offered);
  return ownerOf(name) === name && (offered || isSet || (applies && !isMatching && ALTERNATIVES.includes(name)));
}

/**
 * @param {string} field
 * @returns {string} The field whose control looks after it.
 */
export function ownerOf(field) {
  if (field === "colour") return "scheme";
  if (field === LEVELS) return listsInUse.has("roster") ? "roster" : field;
  return (READING_FIELDS.includes(field) && [...listsInUse][0]) || field;
}

/**
 * @param {Control} control
 * @returns {Widget}
 */
export function widgetFor(control) {
  const byPicture = control.name in SAMPLES ? picturePicker : undefined;
  return (BY_NAME[control.name] ?? byPicture ?? BY_KIND[control.kind] ?? textControl)(control);
}
