// Choosing or dropping files: fonts, pictures and texts. They are read into memory, and go no further.
import { button, el, fill, icon } from "./dom.js";
import { Fault, diagnosticOf } from "./engine.js";
import { contents, keepBytes } from "./job.js";
import { OWN_FILE } from "./opening.js";
import { grouped, menu } from "./plain-controls.js";
import { readablePictures } from "./repaint.js";
import { withItem, withValue } from "./state.js";
import { change, commit, held, show, store, underWay, withWayOut } from "./store.js";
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

const ACCEPTED = { picture: "image/*", font: ".ttf,.otf,.ttc,.woff,.woff2" };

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
 * Takes files into the state, or else shows at their field's control why it cannot.
 * @param {string} field
 * @param {File[]} files
 * @param {(ids: string[]) => State} withThem
 * @returns {Promise<void>}
 */
export function taking(field, files, withThem) {
  const object = (/** @type {unknown} */ thrown) => show(store.state, false, withWayOut(diagnosticOf(thrown), field));
  return underWay(bytesOf(field, files).then((all) => commit(withThem(all.map(keepBytes))), object));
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
  /** @returns {Record<string, string>} By path, the ids of the files that it has been given. */
  const given = () => held(field)?.files ?? {};
  /** @type {(texts: string[], files: Record<string, string>) => State} */
  const using = (texts, files) => withValue(store.state, field, texts.length > 0 ? { texts, files } : undefined);
  /** @param {File[]} files */
  const take = (files) =>
    underWay(
      (sortOfFile(field) === "picture" ? readablePictures(files) : Promise.resolve(files)).then((readable) =>
        keep(readable, files),
      ),
    );
  /** @type {(files: File[], chosen: File[]) => Promise<void>} */
  const keep = (files, chosen) =>
    taking(field, files, (ids) => {
      const paths = held(field)?.texts.filter((path) => path !== OWN_FILE) ?? [];
      // A file with no ending could be taken for one of the field's keywords.
      const folder = isFolder ? `${paths[0] ?? field}/` : files[0].name.includes(".") ? "" : `${field}/`;
      // Of a whole folder, its own name is dropped and those of the folders inside it are kept.
      const names = files.map(
        ({ name }, index) => folder + (chosen[index].webkitRelativePath.match(/\/(.*\/)/)?.[1] ?? "") + name,
      );
      const fresh = Object.fromEntries(names.map((name, index) => [name, ids[index]]));
      const older = Object.fromEntries(Object.entries(given()).filter(([, id]) => contents.has(id)));
      if (isFolder) return using([paths[0] ?? field], { ...older, ...fresh });
      if (kind !== "files") return using([names[0]], { [names[0]]: ids[0] });
      // A project's fonts keep their order as each is supplied.
      const supplied = paths.map((path) => names.find((name) => path.endsWith(`/${name}`)) ?? path);
      return using([...new Set([...supplied, ...names])], { ...older, ...fresh });
    });
  /** @param {string} name */
  const remove = (name) => {
    const files = withItem(given(), name, undefined);
    const isLeft = (/** @type {string} */ path) => (isFolder ? Object.keys(files).length > 0 : path !== name);
    commit(using(held(field)?.texts.filter(isLeft) ?? [], files));
    // Its button is about to go.
    chooser.querySelector("input")?.focus();
  };
  const multiple = kind === "files" || isFolder;
  const sort = sortOfFile(field);
  const accept = sort && ACCEPTED[sort];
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
    button(word("app-remove-all"), () => commit(using([], {})), { class: "link" }),
  );
  return {
    element: el(
      "div",
      { class: "stack" },
      el(
        "div",
        { class: "zone" },
        chooser,
        isFolder && fileButton(word("app-choose-folder"), take, { webkitdirectory: true }),
        el("span", {}, word("app-or-drop")),
      ),
      total,
      chips,
    ),
    take,
    update({ values }) {
      const paths = isFolder ? Object.keys(given()) : (held(field)?.texts ?? []);
      const names = values.length > 0 ? paths.filter((path) => path !== OWN_FILE) : [];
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

/**
 * Names that were picked elsewhere, and can be taken off here.
 * @param {Control} control
 * @returns {Widget}
 */
export function namesControl(control) {
  const chips = el("ul", { class: "chips" });
  return {
    element: grouped(control, chips),
    update({ name: field, values }) {
      const others = (/** @type {string} */ name) => values.filter((other) => other !== name);
      const remove = (/** @type {string} */ name) =>
        change([field, null], ...others(name).map((other) => /** @type {Change} */ ([field, other])));
      fill(chips, ...values.map((name) => chip(name, () => remove(name))));
    },
  };
}
