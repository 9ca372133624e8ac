// What was read from a list, for the user to check and correct.
import { button, el, offer, saveFile, textBox } from "./dom.js";
import { LEVELS, READING_FIELDS, handOverLists } from "./lists.js";
import { notice, sentence } from "./notice.js";
import { store } from "./store.js";
import { word } from "./words.js";

/** More boxes than this would slow the page, so the rest wait to be asked for. */
const ROWS_AT_A_TIME = 200;

/** @typedef {import("./lists.js").List} List */
/** @typedef {(...changes: Change[]) => void} Fix */

/**
 * @param {string} field
 * @param {List} list
 * @param {Fix} fix
 * @returns {import("./dom.js").Child[]}
 */
export function reviewOf(field, list, fix) {
  const { reading, refusal, warnings = [] } = list;
  if (!reading) {
    const wanted = READING_FIELDS.filter((name) => name === refusal?.field || list.how.has(name));
    return wanted.map((name) => readingBox(name, list, fix));
  }
  const columns = columnsOf(reading);
  const used = reading.columns.filter((column) => column.used).map((column) => column.heading || column.letter);
  const automatic = { value: "", label: list.how.has("column") ? word("app-automatic") : used.join(" + ") };
  const sheets = reading.sheets.map((name) => ({ value: name, label: name }));
  const isGuessed = list.how.has("encoding") || warnings.some((warning) => warning.field === "encoding");
  const takesLevels =
    field === "roster" && store.form?.controls.some(({ name, applies }) => name === LEVELS && applies);
  const levels = [{ value: "", label: word("app-none") }, ...columns];
  // A row that was passed over gives its own reason, and the file's name is just above.
  const news = warnings.filter(({ text }) => !reading.passed_over.some(({ reason }) => text.endsWith(reason)));
  const shortened = news.map((warning) => ({ ...warning, text: warning.text.replace(`${list.name}: `, "") }));
  return [
    sheets.length > 1 &&
      readingMenu("sheet", sheets, reading.sheet ?? "", (sheet) => fix(["sheet", sheet], ["column", null])),
    (columns.length > 1 || list.how.has("column")) &&
      readingMenu("column", [automatic, ...columns], list.how.get("column") ?? "", (column) =>
        fix(["column", column || null]),
      ),
    takesLevels &&
      columns.length > 1 &&
      readingMenu(LEVELS, levels, list.how.get(LEVELS) ?? "", (column) => fix([LEVELS, column || null])),
    isGuessed && readingBox("encoding", list, fix),
    ...shortened.map((warning) => notice(warning, "warning", fix)),
    ...tableOf(list),
  ];
}

/**
 * @param {Reading} reading
 * @returns {Choice[]}
 */
function columnsOf({ columns }) {
  return columns.map(({ letter, heading, sample }) => ({
    value: letter,
    label: `${letter}: ${heading || sample || ""}`,
  }));
}

/**
 * @param {string} field
 * @param {HTMLElement} control
 * @returns {HTMLElement}
 */
function readingRow(field, control) {
  control.setAttribute("name", field);
  return el("label", { class: "row" }, store.form?.controls.find(({ name }) => name === field)?.label, control);
}

/**
 * @param {string} field
 * @param {Choice[]} choices
 * @param {string} chosen
 * @param {(value: string) => void} pick
 * @returns {HTMLElement}
 */
function readingMenu(field, choices, chosen, pick) {
  const select = el("select", { onchange: () => pick(select.value) });
  offer(
    select,
    choices.some(({ value }) => value === chosen) ? choices : [...choices, { value: chosen, label: chosen }],
    chosen,
  );
  return readingRow(field, select);
}

/**
 * @param {string} field
 * @param {List} list
 * @param {Fix} fix
 * @returns {HTMLElement}
 */
function readingBox(field, list, fix) {
  const box = textBox({
    value: list.how.get(field) ?? "",
    placeholder: word("app-automatic"),
    onchange: () => fix([field, box.value.trim() || null]),
  });
  return readingRow(field, box);
}

/**
 * @param {List} list
 * @returns {HTMLElement[]}
 */
function tableOf(list) {
  const count = el("p", { class: "count", role: "status" });
  const recount = () => {
    const kept = list.rows.filter((row) => row.isKept && row.text.trim()).length;
    count.textContent = word(kept === list.rows.length ? "app-rows-all-kept" : "app-rows-kept", {
      kept,
      others: list.rows.length - kept,
    });
  };
  const edited = () => {
    recount();
    handOverLists();
  };
  const rows = el("ul", { class: "rows" });
  const showMore = () => {
    rows.append(
      ...list.rows.slice(rows.children.length, rows.children.length + ROWS_AT_A_TIME).map((row) => rowOf(row, edited)),
    );
    more.hidden = rows.children.length === list.rows.length;
  };
  const more = button(word("app-more-rows"), showMore, { class: "link" });
  const save = () =>
    saveFile(list.handed?.split("/").pop() ?? list.name, store.files.get(list.handed ?? "") ?? list.bytes);
  recount();
  showMore();
  return [count, rows, el("div", { class: "row" }, more, button(word("app-save-list"), save, { class: "link save" }))];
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
  const tick = el("input", {
    type: "checkbox",
    checked: row.isKept,
    "aria-label": word("app-keep-row", { text: row.text }),
    onchange: update,
  });
  const text = textBox({ value: row.text, "aria-label": word("app-row", { line: row.line }), oninput: update });
  return el("li", {}, tick, text, row.reason && el("small", {}, sentence(row.reason)));
}
