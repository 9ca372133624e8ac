// What a trick adds to the page. It needs none of this; any that it has is put here by its own
// templates/NAME/app/index.js, which the build runs before the page starts.

/** @type {Record<string, Extras>} By trick. */
export const EXTRAS = {};

/**
 * @template {"widgets" | "owners"} Key
 * @param {Key} key
 * @returns {NonNullable<Extras[Key]>} Every trick's, by field.
 */
export function byField(key) {
  return Object.assign({}, ...Object.values(EXTRAS).map((extras) => extras[key]));
}
