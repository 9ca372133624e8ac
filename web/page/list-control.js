// Pasting or dropping a list, and checking what was read from it.
import { button, el, fill, offer, saveFile, textBox } from "./dom.js";
import { bytesOf, chip, fileButton, taking } from "./file-control.js";
import { READING_FIELDS, handOverLists, lists, listsInUse, readList } from "./lists.js";
import { sentence } from "./notice.js";
import { describedBy, labelled } from "./plain-controls.js";
import { change, store, valueOf } from "./store.js";
import { word } from "./words.js";

/** More boxes than this would slow the page, so the rest wait to be asked for. */
const ROWS_AT_A_TIME = 200;

/**
 * @param {Control} control
 * @returns {Widget & {fix: (...changes: Change[]) => void}}
 */
export function listControl(control) {
  const field = control.name;
  /** @type {import("./lists.js").Row[] | undefined} */
  let shownRows;

  /** @type {(name: string, bytes: Bytes, pasted: string, how?: Map<string, string>) => Promise<void>} */
  const read = (name, bytes, pasted, how = new Map()) => readList(field, { name, bytes, pasted, how, rows: [], isEdited: false, handed: "" });
  /** @param {File[]} files */
  const take = ([file]) =>
    taking(field, async () => {
      const [bytes] = await bytesOf(field, [file]);
      paste.value = "";
      await read(file.name, bytes, "", howTheProjectReads(field));
    });
  const forget = () => {
    lists.delete(field);
    store.objections.delete(field);
    paste.value = "";
    change([field, null]);
    handOverLists();
  };
  /** @param {...Change} changes */
  const fix = (...changes) => {
    const list = lists.get(field);
    if (changes.some(([name, value]) => name === field && value === null)) return forget();
    if (!list || !changes.every(([name]) => READING_FIELDS.includes(name))) return change(...changes);
    const how = new Map(list.how);
    changes.forEach(([name, value]) => (value ? how.set(name, value) : how.delete(name)));
    void taking(field, () => read(list.name, list.bytes, list.pasted, how));
  };
  const pasted = () => {
    if (!paste.value.trim()) return forget();
    void taking(field, () => read(field === "roster" ? "class.txt" : "words.txt", new TextEncoder().encode(paste.value), paste.value));
  };

  const paste = el("textarea", { ...describedBy(control), rows: 3, autocomplete: "off", spellcheck: "false", dir: "auto", placeholder: word("app-paste"), oninput: pasted });
  const source = el("ul", { class: "chips" });
  const review = el("div", { class: "review" });
  const zone = el("div", { class: "zone" }, fileButton(word("app-choose-file"), take, { name: field }), el("span", {}, word("app-or-drop")));
  return {
    element: labelled(control, paste, zone, source, review),
    take,
    fix,
    update(now, _, isNew) {
      const kept = lists.get(field);
      const isBeingRead = kept !== undefined && !kept.reading && !isNew;
      const list = kept && (isBeingRead || kept.handed === now.values[0] || document.activeElement === paste) ? kept : undefined;
      listsInUse[list ? "add" : "delete"](field);
      if (document.activeElement !== paste) paste.value = list?.pasted ?? "";
      fill(source, list ? !list.pasted && chip(list.name, forget) : now.isSet && chip(now.values[0], forget));
      if (shownRows !== list?.rows) fill(review, ...(list?.reading ? reviewOf(list, list.reading, fix) : []));
      shownRows = list?.rows;
    },
  };
}

/**
 * The column, sheet and encoding that came with a project or a link, for the file that it asks for.
 * @param {string} field
 * @returns {Map<string, string>}
 */
function howTheProjectReads(field) {
  const [path, words] = [valueOf(field), valueOf("words")];
  const isAskedFor = path !== undefined && !store.files.has(path);
  const isForWords = /\.(csv|tsv|xlsx?|ods)$/i.test(words ?? "");
  const isItsOwn = !words || !valueOf("roster") || isForWords === (field === "words");
  return new Map(store.settings.filter(([name]) => isAskedFor && READING_FIELDS.includes(name) && (isItsOwn || name === "encoding")));
}

/**
 * @param {import("./lists.js").List} list
 * @param {Reading} reading
 * @param {(...changes: Change[]) => void} fix
 * @returns {import("./dom.js").Child[]}
 */
function reviewOf(list, reading, fix) {
  const labelOf = (/** @type {string} */ name) => store.form?.controls.find((control) => control.name === name)?.label;
  /** @type {(name: string, choices: Choice[], chosen: string) => HTMLElement} */
  const picker = (name, choices, chosen) => {
    const select = el("select", { onchange: () => fix([name, select.value || null], ...(name === "sheet" ? [/** @type {Change} */ (["column", null])] : [])) });
    offer(select, choices.some(({ value }) => value === chosen) ? choices : [...choices, { value: chosen, label: chosen }], chosen);
    return el("label", { class: "row" }, labelOf(name), select);
  };
  const columns = reading.columns.map(({ letter, heading, sample }) => ({ value: letter, label: `${letter}: ${heading || sample || ""}` }));
  const used = reading.columns.filter((column) => column.used).map((column) => column.heading || column.letter);
  const automatic = { value: "", label: list.how.has("column") ? word("app-automatic") : used.join(" + ") };
  const encoding = textBox({ value: list.how.get("encoding") ?? "", placeholder: word("app-automatic"), onchange: () => fix(["encoding", encoding.value.trim() || null]) });
  const isUnicode = !new TextDecoder().decode(list.bytes.subarray(0, 1e5)).includes("\ufffd");

  const count = el("p", { class: "count", role: "status" });
  const recount = () => {
    const kept = list.rows.filter((row) => row.isKept && row.text.trim()).length;
    count.textContent = word(kept === list.rows.length ? "app-rows-all-kept" : "app-rows-kept", { kept, others: list.rows.length - kept });
  };
  const edited = () => {
    list.isEdited = true;
    recount();
    handOverLists();
  };
  const rows = el("ul", { class: "rows" });
  const showMore = () => {
    rows.append(...list.rows.slice(rows.children.length, rows.children.length + ROWS_AT_A_TIME).map((row) => rowOf(row, edited)));
    more.hidden = rows.children.length === list.rows.length;
  };
  const more = button(word("app-more-rows"), showMore, { class: "link" });
  const save = () => saveFile(list.handed.split("/").pop() ?? "", store.files.get(list.handed) ?? list.bytes);
  recount();
  showMore();
  return [
    reading.sheets.length > 1 && picker("sheet", reading.sheets.map((name) => ({ value: name, label: name })), reading.sheet ?? ""),
    columns.length > 1 && picker("column", [automatic, ...columns], list.how.get("column") ?? ""),
    !isUnicode && reading.sheets.length === 0 && el("label", { class: "row" }, labelOf("encoding"), encoding),
    count,
    rows,
    el("div", { class: "row" }, more, button(word("app-save-list"), save, { class: "link" })),
  ];
}

/**
 * @param {import("./lists.js").Row} row
 * @param {() => void} edited
 * @returns {HTMLElement}
 */
function rowOf(row, edited) {
  const update = () => {
    Object.assign(row, { isKept: tick.checked, text: text.value });
    edited();
  };
  const tick = el("input", { type: "checkbox", checked: row.isKept, "aria-label": word("app-keep-row", { text: row.text }), onchange: update });
  const text = textBox({ value: row.text, "aria-label": word("app-row", { line: row.line }), oninput: update });
  return el("li", {}, tick, text, row.reason && el("small", {}, sentence(row.reason)));
}
