// Choosing or dropping files: fonts, pictures and texts. They are read into memory, and go no further.
import { button, el, fill, icon } from "./dom.js";
import { Fault, diagnosticOf } from "./engine.js";
import { grouped, menu } from "./plain-controls.js";
import { OWN_FILE, change, filesAt, store, underWay, withWayOut } from "./store.js";
import { ownFault, word } from "./words.js";

/** The engine holds a second copy, in a memory of 4 GB at most. Each kind of file has a lower limit of its own. */
const MOST_MEGABYTES = 500;
const PICTURE_FIELDS = ["pictures", "back", "logo"];

/**
 * @param {string} field
 * @returns {"picture" | "font" | undefined}
 */
export function sortOfFile(field) {
  return PICTURE_FIELDS.includes(field) ? "picture" : field.endsWith("font") ? "font" : undefined;
}

const ACCEPTED = { picture: ".png,.jpg,.jpeg,.jfif,.webp", font: ".ttf,.otf,.ttc" };

/**
 * @param {string | null} field
 * @param {File[]} files
 * @returns {Promise<Bytes[]>}
 */
export async function bytesOf(field, files) {
  if (files.reduce((total, file) => total + file.size, 0) > MOST_MEGABYTES * 1e6) {
    throw new Fault(ownFault(field, "app-files-too-large", { megabytes: MOST_MEGABYTES }));
  }
  const unreadable = (/** @type {File} */ { name }) =>
    Promise.reject(new Fault(ownFault(field, "app-file-unreadable", { name })));
  return Promise.all(
    files.map((file) =>
      file.arrayBuffer().then(
        (bytes) => new Uint8Array(bytes),
        () => unreadable(file),
      ),
    ),
  );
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
      store.objections.set(field, withWayOut(diagnosticOf(thrown), field));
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
  return el(
    "li",
    {},
    el("bdi", {}, text),
    button(icon("close"), remove, { "aria-label": word("app-remove", { name: text }) }),
  );
}

/**
 * @param {Control} control
 * @returns {Widget} With no label of its own.
 */
export function dropZone(control) {
  const { name: field, kind } = control;
  const isFolder = kind === "folder";
  /** @param {string[]} paths */
  const use = (paths) => change([field, null], ...paths.map((path) => /** @type {Change} */ ([field, path])));
  /** @param {File[]} files */
  const take = (files) =>
    taking(field, async () => {
      const folder = control.values.find((path) => path !== OWN_FILE) ?? field;
      const isAnothers = (/** @type {string} */ name) =>
        store.form?.paths.some(([other, path]) => other !== field && path === name);
      const names = files.map(({ name }) =>
        isFolder ? `${folder}/${name}` : isAnothers(name) ? `${field}/${name}` : name,
      );
      const contents = await bytesOf(field, files);
      // They may be left from a folder that was given up.
      if (isFolder && !control.isSet) filesAt(folder).forEach((name) => store.files.delete(name));
      contents.forEach((bytes, index) => store.files.set(names[index], bytes));
      if (kind !== "files") return use([isFolder ? folder : names[0]]);
      // A project's fonts keep their order as each is supplied.
      const supplied = control.values.map((path) => names.find((name) => path.endsWith(`/${name}`)) ?? path);
      use([...new Set([...supplied.filter((path) => path !== OWN_FILE), ...names])]);
    });
  /** @param {string} name */
  const remove = (name) => {
    store.objections.delete(field);
    if (isFolder) store.files.delete(name);
    use(control.values.filter((path) => (isFolder ? filesAt(path).length > 0 : path !== name)));
    // Its button is about to go.
    chooser.querySelector("input")?.focus();
  };
  const multiple = kind === "files" || isFolder;
  const sort = sortOfFile(field);
  const accept = sort && ACCEPTED[sort] + (field === "logo" ? ",.svg" : "");
  const chips = el("ul", { class: "chips" });
  const chooser = fileButton(word(multiple ? "app-choose-files" : "app-choose-file"), take, {
    multiple,
    accept,
    name: field,
  });
  const count = el("span", { class: "count" });
  const total = el(
    "div",
    { class: "row spread" },
    count,
    button(word("app-remove-all"), () => use([]), { class: "link" }),
  );
  return {
    element: el(
      "div",
      { class: "stack" },
      el("div", { class: "zone" }, chooser, el("span", {}, word("app-or-drop"))),
      total,
      chips,
    ),
    take,
    update(now) {
      control = now;
      const names = now.values.flatMap((path) => (isFolder ? filesAt(path) : path === OWN_FILE ? [] : [path]));
      total.hidden = !isFolder || names.length === 0;
      count.textContent = word("app-pictures", { count: names.length });
      fill(chips, ...names.map((name) => chip(name.replace(/^.*\//, ""), () => remove(name))));
    },
  };
}

/**
 * @param {Control} control
 * @returns {Widget}
 */
export function choiceOrFileControl(control) {
  return menu(
    control,
    dropZone(control),
    word(sortOfFile(control.name) === "picture" ? "app-other-picture" : "app-other-file"),
  );
}

/**
 * @param {Control} control
 * @returns {Widget}
 */
export function fileControl(control) {
  const zone = dropZone(control);
  return { ...zone, element: grouped(control, zone.element) };
}
