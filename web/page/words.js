// The page's own words, from each app.ftl.

export const speech = {
  language: "en-GB",
  /** @type {Choice[]} */
  languages: [],
  /** @type {Trick[]} */
  tricks: [],
  /** @type {Record<string, string>} */
  words: {},
};

/**
 * @param {string} id
 * @param {Record<string, string | number>} values
 * @returns {string}
 */
export function word(id, values = {}) {
  const shown = (/** @type {string | number} */ value) =>
    typeof value === "number" ? value.toLocaleString(speech.language) : value;
  return speech.words[id].replace(/\{([a-z]+)\}/g, (_, name) => shown(values[name]));
}

/**
 * A fault that the page finds for itself.
 * @param {string | null} field
 * @param {string} id
 * @param {Record<string, string | number>} values
 * @returns {Diagnostic}
 */
export function ownFault(field, id, values = {}) {
  return { id, field, text: word(id, values), hints: [] };
}
