// What a state asks of the engine, and the bytes of the files that states refer to.
import { startNamed } from "./starts.js";
import { PUPIL_FIELDS } from "./state.js";

/** @type {Map<string, Bytes>} By id. They live only in this tab. */
export const contents = new Map();
let idsGiven = 0;

/** @returns {string} One that differs from those given before a reload, too. */
export function newId() {
  return `${Math.round(performance.timeOrigin)}-${idsGiven++}`;
}

/**
 * @param {Bytes} bytes
 * @returns {string} Their id.
 */
export function keepBytes(bytes) {
  const id = newId();
  contents.set(id, bytes);
  return id;
}

/**
 * @param {State} state
 * @returns {string[]} The ids of all its files.
 */
export function idsIn({ own, things }) {
  const values = [own, ...Object.values(things).map(({ choices }) => choices)].flatMap(Object.values);
  return values.flatMap((value) => Object.values(value?.files ?? {}));
}

/**
 * @param {string} name
 * @param {string} path A file, or a folder.
 * @returns {boolean}
 */
export function isWithin(name, path) {
  return name === path || name.startsWith(`${path}/`);
}

/**
 * What is typed is the list, unless there is a file for it to add to.
 * @param {string} field
 * @param {Value} value
 * @returns {{texts: string[], files: [string, Bytes][]}}
 */
function sourceOf(field, { texts, files, list }) {
  if (!files && list?.typed.trim()) {
    const name = field === "roster" ? "class.txt" : "words.txt";
    return { texts: [name], files: [[name, new TextEncoder().encode(list.typed)]] };
  }
  const held = Object.entries(files ?? {}).map(([path, id]) => [path, contents.get(id)]);
  // A large file is not kept through a reload, and half a folder must not pass for the whole.
  return { texts, files: held.every(([, bytes]) => bytes) ? /** @type {[string, Bytes][]} */ (held) : [] };
}

/**
 * @param {State} state
 * @returns {Job} With every choice of the thing in hand, oldest first, whether or not they clash.
 */
export function jobOf({ own, things, start }) {
  /** @type {Job} */
  const job = { settings: [], files: new Map(), lists: {} };
  for (const [field, chosen] of Object.entries(things[start].choices)) {
    const value = chosen ?? own[field];
    if (!value) continue;
    const { texts, files } = sourceOf(field, value);
    const folder = files.some(([path]) => job.files.has(path)) ? `${field}/` : "";
    files.forEach(([path, bytes]) => job.files.set(folder + path, bytes));
    texts.forEach((text) => job.settings.push([field, folder + text]));
    if (!value.list) continue;
    const { typed, how, ...corrections } = value.list;
    const all = Object.entries(how);
    job.settings.push(...all.filter(([name]) => PUPIL_FIELDS.includes(name)));
    const rest = Object.fromEntries(all.filter(([name]) => !PUPIL_FIELDS.includes(name)));
    job.lists[field] = { how: rest, ...corrections, added: value.files ? typed : "" };
  }
  if (!things[start].choices.trick) job.settings.push(["trick", startNamed(start).trick.name]);
  return job;
}

/**
 * @param {Job} job
 * @param {Form} form
 * @returns {Job} With only what is in force.
 */
export function inForce({ files, lists }, { settings, paths }) {
  const used = [...files].filter(([name]) => paths.some(([, path]) => isWithin(name, path)));
  return { settings, files: new Map(used), lists };
}
