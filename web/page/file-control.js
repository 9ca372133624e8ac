// Choosing or dropping files: fonts, pictures and texts. They are read into memory, and go no further.
import { button, el, fill, icon } from "./dom.js";
import { Fault, diagnosticOf } from "./engine.js";
import { grouped } from "./plain-controls.js";
import { change, isWithin, store, underWay } from "./store.js";
import { ownFault, word } from "./words.js";

/** The engine holds a second copy, in a memory of 4 GB at most. Each kind of file has a lower limit of its own. */
const MOST_MEGABYTES = 500;
const PICTURE_TYPES = ".png,.jpg,.jpeg,.webp";
/** @type {Record<string, string>} */
const ACCEPTED = { font: ".ttf,.otf,.ttc", pictures: PICTURE_TYPES, back: PICTURE_TYPES };

/**
 * @param {string | null} field
 * @param {File[]} files
 * @returns {Promise<Bytes[]>}
 */
export async function bytesOf(field, files) {
  if (files.reduce((total, file) => total + file.size, 0) > MOST_MEGABYTES * 1e6) {
    throw new Fault(ownFault(field, "app-files-too-large", { megabytes: MOST_MEGABYTES }));
  }
  const unreadable = (/** @type {File} */ { name }) => Promise.reject(new Fault(ownFault(field, "app-file-unreadable", { name })));
  return Promise.all(files.map((file) => file.arrayBuffer().then((bytes) => new Uint8Array(bytes), () => unreadable(file))));
}

/**
 * Runs the taking of a field's files, and shows any fault at its control.
 * @param {string} field
 * @param {() => Promise<void>} take
 * @returns {Promise<void>}
 */
export function taking(field, take) {
  store.objections.delete(field);
  return underWay(
    take().catch((thrown) => {
      const diagnostic = diagnosticOf(thrown);
      const leave = { text: word("app-do-without"), changes: [/** @type {Change} */ ([field, null])] };
      store.objections.set(field, { ...diagnostic, field, hints: [...diagnostic.hints, leave] });
      change();
    }),
  );
}

/**
 * A button that opens the browser's own chooser.
 * @param {string} label
 * @param {(files: File[]) => unknown} take
 * @param {Record<string, string | boolean | undefined>} attributes
 * @returns {HTMLElement}
 */
export function fileButton(label, take, attributes = {}) {
  const chosen = () => {
    const files = [...(input.files ?? [])];
    // So that the same file can be chosen again once it has been mended.
    input.value = "";
    if (files.length > 0) take(files);
  };
  const input = el("input", { type: "file", onchange: chosen, ...attributes });
  return el("label", { class: "button file" }, input, label);
}

/**
 * @param {string} text
 * @param {() => void} remove
 * @returns {HTMLElement}
 */
export function chip(text, remove) {
  return el("li", {}, el("bdi", {}, text), button(icon("close"), remove, { "aria-label": word("app-remove", { name: text }) }));
}

/**
 * @param {Control} control
 * @returns {Widget} With no label of its own.
 */
export function dropZone(control) {
  const { name: field, kind } = control;
  const isGiven = (/** @type {string} */ path) => [...store.files.keys()].some((name) => isWithin(name, path));
  /** @param {string[]} paths */
  const use = (paths) => change([field, null], ...paths.map((path) => /** @type {Change} */ ([field, path])));
  /** @param {File[]} files */
  const take = (files) =>
    taking(field, async () => {
      const folder = control.values[0] ?? "pictures";
      const names = files.map((file) => (kind === "folder" ? `${folder}/${file.name}` : file.name));
      (await bytesOf(field, files)).forEach((bytes, index) => store.files.set(names[index], bytes));
      if (kind !== "files") return use([kind === "folder" ? folder : names[0]]);
      // A project's fonts keep their order as each is supplied.
      const supplied = control.values.map((path) => names.find((name) => !isGiven(path) && path.endsWith(name)) ?? path);
      use([...new Set([...supplied, ...names])]);
    });
  /** @param {string} path */
  const remove = (path) => {
    if (kind === "folder") [...store.files.keys()].filter((name) => isWithin(name, path)).forEach((name) => store.files.delete(name));
    use(control.values.filter((other) => other !== path));
  };
  const multiple = kind === "files" || kind === "folder";
  const chips = el("ul", { class: "chips" });
  const chooser = fileButton(word(multiple ? "app-choose-files" : "app-choose-file"), take, { multiple, accept: ACCEPTED[field], name: field });
  return {
    element: el("div", {}, el("div", { class: "zone" }, chooser, el("span", {}, word("app-or-drop"))), chips),
    take,
    update(now) {
      control = now;
      const count = (/** @type {string} */ path) => [...store.files.keys()].filter((name) => isWithin(name, path)).length;
      fill(chips, ...now.values.map((path) => chip(kind === "folder" ? word("app-pictures", { count: count(path) }) : path, () => remove(path))));
    },
  };
}

/**
 * @param {Control} control
 * @returns {Widget}
 */
export function fileControl(control) {
  const zone = dropZone(control);
  return { ...zone, element: grouped(control, zone.element) };
}
