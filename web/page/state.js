// All that the user has given, as plain data. A state is never altered, so Back can return to any.
import { allStarts, startNamed } from "./starts.js";

/** These belong to the user, and go with them from one thing to another. */
export const OWN_FIELDS = ["lang", "paper", "roster", "logo", "byline", "link"];
export const LIST_FIELDS = ["roster", "words"];
export const PUPIL_COLUMNS = ["level-column", "text-size-column"];
/** Only a class list has these. */
export const PUPIL_FIELDS = [...PUPIL_COLUMNS, "top-level"];
/** These say how a list is read, and are kept with it. */
export const READING_FIELDS = ["column", "where", "sheet", "encoding", ...PUPIL_FIELDS];

/** @type {List} */
export const UNTOUCHED = { typed: "", how: {}, ticks: {}, texts: {}, levels: {}, sizes: {} };

/**
 * @param {string} speech
 * @param {string | undefined} paper If the user's is not their language's.
 * @returns {State}
 */
export function firstState(speech, paper) {
  const own = { ...(speech !== "en-GB" && { lang: { texts: [speech] } }), ...(paper && { paper: { texts: [paper] } }) };
  const things = Object.fromEntries(allStarts().map((start) => [start.name, freshThing(start.name)]));
  return { speech, start: Object.keys(things)[0], own, things };
}

/**
 * @param {string} start
 * @returns {Thing}
 */
export function freshThing(start) {
  const { uses, settings } = startNamed(start);
  const chosen = Object.entries(settings).map(([field, text]) => [field, { texts: [text] }]);
  return { choices: Object.fromEntries([...uses.map((field) => [field, null]), ...chosen]), fixed: [] };
}

/**
 * @param {State} state
 * @param {string} field
 * @returns {Value | undefined} What the user gave for it, whether or not that is in force.
 */
export function heldIn({ own, things, start }, field) {
  return things[start].choices[field] ?? own[field];
}

/**
 * @template Item
 * @param {Record<string, Item>} record
 * @param {string} key
 * @param {Item | undefined} item
 * @returns {Record<string, Item>} A copy with this item last, or without one.
 */
export function withItem(record, key, item) {
  const others = Object.entries(record).filter(([other]) => other !== key);
  return Object.fromEntries(item === undefined ? others : [...others, [key, item]]);
}

/**
 * @param {State} state
 * @param {Thing} thing
 * @returns {State}
 */
export function withThing(state, thing) {
  return { ...state, things: { ...state.things, [state.start]: thing } };
}

/**
 * Makes a value the newest choice, which wins over any that it clashes with.
 * @param {State} state
 * @param {string} field
 * @param {Value | undefined} value
 * @returns {State}
 */
export function withValue(state, field, value) {
  const isOwn = OWN_FIELDS.includes(field);
  const choices = withItem(state.things[state.start].choices, field, isOwn ? null : value);
  return withThing(isOwn ? withOwn(state, field, value) : state, { choices, fixed: [] });
}

/**
 * Every thing that has a use for the value takes it.
 * @param {State} state
 * @param {string} field
 * @param {Value | undefined} value
 * @returns {State}
 */
export function withOwn(state, field, value) {
  /** @type {(start: string, thing: Thing) => Thing} */
  const taking = (start, { choices, fixed }) => {
    if (!(field in choices) && !startNamed(start).uses.includes(field)) return { choices, fixed };
    // A class takes the place of a number of versions. Nothing else may undo a thing's own choices.
    const taken =
      field === "roster" ? withItem(choices, field, null) : { [field]: null, ...withItem(choices, field, undefined) };
    return { choices: taken, fixed };
  };
  const things = Object.entries(state.things).map(([start, thing]) => [start, taking(start, thing)]);
  return { ...state, own: withItem(state.own, field, value), things: Object.fromEntries(things) };
}

/**
 * A list with neither a file nor any text is no list.
 * @param {State} state
 * @param {string} field
 * @param {Partial<List>} edits
 * @param {Value} [source] Its file, if that is to change.
 * @returns {State}
 */
export function withList(state, field, edits, source = heldIn(state, field) ?? { texts: [] }) {
  const list = { ...(heldIn(state, field)?.list ?? UNTOUCHED), ...edits };
  const isAny = source.texts.length > 0 || list.typed !== "";
  return withValue(state, field, isAny ? { ...source, list } : undefined);
}

/**
 * @param {State} state
 * @param {Change[]} changes Those to one field replace its older values together.
 * @param {string} [list] The list that any reading fields among them are for.
 * @returns {State}
 */
export function withChanges(state, changes, list) {
  for (const field of new Set(changes.map(([field]) => field))) {
    const texts = changes.flatMap(([other, text]) => (other === field && text !== null ? [text] : []));
    const owner = PUPIL_FIELDS.includes(field) ? "roster" : READING_FIELDS.includes(field) && list;
    const how = owner && heldIn(state, owner)?.list?.how;
    state = how
      ? withList(state, owner, { how: withItem(how, field, texts[0]) })
      : withValue(state, field, texts.length > 0 ? { texts } : undefined);
  }
  return state;
}
