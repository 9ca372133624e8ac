// What was read from a list and how, for the user to check.
import { button, el, fill, offer, saveFile, textBox } from "./dom.js";
import { ListRows } from "./list-rows.js";
import { notice } from "./notice.js";
import { withProgress } from "./progress.js";
import { PUPIL_COLUMNS, READING_FIELDS } from "./state.js";
import { controlOf, settled, store, valueOf } from "./store.js";
import { word } from "./words.js";

export class ListReview {
  #how = el("div", { class: "stack" });
  #shown = "";

  /**
   * @param {string} field
   * @param {(...changes: Change[]) => void} fix
   */
  constructor(field, fix) {
    this.field = field;
    this.fix = fix;
    const save = button(word("app-save-list"), () => this.#save(), { class: "link save" });
    this.rows = new ListRows(field, save);
    this.element = el("div", { class: "stack" }, this.#how, this.rows.element);
  }

  /** @param {List} list */
  update({ how }) {
    const [review, refusal] = [store.reviews[this.field], store.refusals[this.field]];
    const needs = PUPIL_COLUMNS.filter((name) => this.field === "roster" && controlOf(name)?.applies);
    this.rows.update(review?.rows ?? []);
    const facts = JSON.stringify([{ ...review, rows: [] }, refusal, how, needs]);
    if (this.#shown === (this.#shown = facts)) return;
    const focused = this.#how.contains(document.activeElement) && document.activeElement?.getAttribute("name");
    const inDoubt = READING_FIELDS.filter((name) => refusal && (name === refusal.field || name in how));
    fill(this.#how, ...(review ? this.#menus(review, how, needs) : inDoubt.map((name) => this.#box(name, how))));
    this.#how.hidden = !this.#how.firstChild;
    const place = this.#how.querySelector(`[name=${focused}]`) ?? document.getElementById(this.field);
    if (focused && place instanceof HTMLElement) place.focus();
  }

  /**
   * @param {Review} review
   * @param {List["how"]} how
   * @param {string[]} needs The fields in force that name a column of what each pupil needs.
   */
  #menus({ columns, sheets, sheet, pupilColumns, notes }, how, needs) {
    const lettered = columns.map(({ letter, heading, sample }) => ({
      value: letter,
      label: `${letter}: ${heading || sample || ""}`,
    }));
    const used = columns.filter((column) => column.used).map((column) => column.heading || column.letter);
    const automatic = { value: "", label: how.column ? word("app-automatic") : used.join(" + ") };
    const named = sheets.map((name) => ({ value: name, label: name }));
    const menuOfNeed = (/** @type {string} */ field) => {
      const choices = [{ value: "", label: word("app-none") }, ...lettered];
      const also = /** @type {Change[]} */ (field === "level-column" ? [["top-level", null]] : []);
      return lettered.length > 1 && this.#menu(field, choices, pupilColumns[field] ?? "", ...also);
    };
    const groups = columns.flatMap(({ letter, heading, values = [] }) =>
      values.map((value) => ({ value: `${letter}=${value}`, label: `${heading ?? letter}: ${value}` })),
    );
    return [
      named.length > 1 && this.#menu("sheet", named, sheet ?? "", ["column", null], ["where", null]),
      (groups.length > 0 || how.where) &&
        this.#menu("where", [{ value: "", label: word("app-every-row") }, ...groups], how.where ?? ""),
      (lettered.length > 1 || (lettered.length > 0 && how.column)) &&
        this.#menu("column", [automatic, ...lettered], how.column ?? ""),
      ...needs.map(menuOfNeed),
      needs.includes("level-column") &&
        how["top-level"] &&
        this.#menu("top-level", controlOf("top-level")?.choices ?? [], how["top-level"]),
      (how.encoding || notes.some((note) => note.field === "encoding")) && this.#box("encoding", how),
      ...notes.map((note) => notice(note, "warning", this.fix)),
    ];
  }

  /**
   * @param {string} field
   * @param {Choice[]} choices
   * @param {string} chosen
   * @param {...Change} also What no longer holds once this has changed.
   */
  #menu(field, choices, chosen, ...also) {
    const select = el("select", { name: field, onchange: () => this.fix([field, select.value || null], ...also) });
    const isListed = choices.some(({ value }) => value === chosen);
    offer(select, isListed ? choices : [...choices, { value: chosen, label: chosen }], chosen);
    return el("label", { class: "row" }, controlOf(field)?.label, select);
  }

  /**
   * @param {string} field
   * @param {List["how"]} how
   */
  #box(field, how) {
    const box = textBox({
      name: field,
      value: how[field] ?? "",
      placeholder: word("app-automatic"),
      onchange: () => this.fix([field, box.value.trim() || null]),
    });
    return el("label", { class: "row" }, controlOf(field)?.label, box);
  }

  /** Under the name that the command, as the page shows it, expects. */
  async #save() {
    await settled();
    const [{ job, form, reviews }, path] = [store, valueOf(this.field) ?? ""];
    if (!form?.corrected.includes(this.field)) return saveFile(path, job.files.get(path) ?? "");
    // A list with a fault in it cannot be saved, and that fault is shown already.
    const bytes = await withProgress((engine) => engine.work(job, "list", this.field)).catch(() => undefined);
    if (bytes) saveFile(reviews[this.field].savedAs, /** @type {Bytes} */ (bytes));
  }
}
