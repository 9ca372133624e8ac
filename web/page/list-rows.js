// A list's rows, each of which can be ticked, corrected, given what its pupil needs, or printed alone.
import { arrange, button, el, icon, offer, retext, retype, textBox } from "./dom.js";
import { sentence } from "./notice.js";
import { UNTOUCHED, withItem, withList } from "./state.js";
import { change, commit, controlOf, held, store } from "./store.js";
import { speech, word } from "./words.js";

/** More boxes than this would slow the page, so the rest wait to be asked for. */
const ROWS_AT_A_TIME = 200;
/** In points. A column of the list may give any other. */
const TEXT_SIZES = [14, 16, 18, 20, 24, 28, 36];

export class ListRows {
  /** @type {Map<string, {element: HTMLElement, update: (row: Row) => void}>} By key, so that the focus stays. */
  #lines = new Map();
  /** @type {Row[]} */
  #rows = [];
  #most = ROWS_AT_A_TIME;
  #count = el("p", { class: "count", role: "status" });
  #list = el("ul", { class: "rows" });
  #more = button(word("app-more-rows"), () => this.update(this.#rows, this.#most + ROWS_AT_A_TIME), { class: "link" });

  /**
   * @param {string} field
   * @param {HTMLElement} save
   */
  constructor(field, save) {
    this.field = field;
    this.element = el(
      "div",
      { class: "stack" },
      this.#count,
      this.#list,
      el("div", { class: "row" }, this.#more, save),
    );
  }

  /** @param {Row[]} rows */
  update(rows, most = this.#most) {
    [this.#rows, this.#most] = [rows, most];
    const [kept, shown] = [rows.filter((row) => row.isKept && row.text.trim()).length, rows.slice(0, most)];
    retext(
      this.#count,
      word(kept === rows.length ? "app-rows-all-kept" : "app-rows-kept", { kept, others: rows.length - kept }),
    );
    this.#lines = new Map(shown.map((row) => [row.key, this.#lines.get(row.key) ?? lineFor(this.field, row)]));
    shown.forEach((row) => this.#lines.get(row.key)?.update(row));
    arrange(
      this.#list,
      Array.from(this.#lines.values(), ({ element }) => element),
    );
    [this.element.hidden, this.#more.hidden] = [rows.length === 0, rows.length <= most];
  }
}

/**
 * What agrees with the reader is no correction, and is not kept.
 * @param {string} field
 * @param {Row} row
 * @returns {{element: HTMLElement, update: (row: Row) => void}}
 */
function lineFor(field, row) {
  const list = () => held(field)?.list ?? UNTOUCHED;
  const ticked = () => {
    const choice = tick.checked === (row.reason === null) ? undefined : tick.checked;
    commit(withList(store.state, field, { ticks: withItem(list().ticks, row.key, choice) }));
  };
  const corrected = () => {
    const own = withItem(list().texts[row.key] ?? {}, row.asRead, text.value === row.asRead ? undefined : text.value);
    const texts = withItem(list().texts, row.key, Object.keys(own).length > 0 ? own : undefined);
    commit(withList(store.state, field, { texts }));
  };
  const singled = () => {
    const names = controlOf("only")?.values ?? [];
    const next =
      alone.ariaPressed === "true" ? names.filter((name) => name !== row.label) : [...names, row.label ?? ""];
    change(["only", null], ...next.map((name) => /** @type {Change} */ (["only", name])));
  };
  const tick = el("input", { type: "checkbox", onchange: ticked });
  const [text, reason] = [textBox({ oninput: corrected }), el("small")];
  const alone = button(icon("print"), singled, { class: "plain alone" });
  const [level, size] = /** @type {const} */ (["levels", "sizes"]).map((need) => {
    const chosen = () => commit(withList(store.state, field, { [need]: withItem(list()[need], row.key, menu.value) }));
    const menu = el("select", { class: need, onchange: chosen });
    return menu;
  });
  /** @type {(menu: HTMLSelectElement, column: string, name: string, choices: Choice[], chosen: unknown) => void} */
  const offerNeed = (menu, column, name, choices, chosen) => {
    menu.hidden = field !== "roster" || !row.label || !controlOf(column)?.applies;
    offer(menu, [{ value: "", label: name }, ...choices], String(chosen ?? ""));
  };
  return {
    element: el("li", {}, tick, text, level, size, alone, reason),
    update(now) {
      row = now;
      const only = field === "roster" ? controlOf("only") : undefined;
      Object.assign(tick, { checked: row.isKept, ariaLabel: word("app-keep-row", { text: row.asRead }) });
      text.ariaLabel = row.line > 0 ? word("app-row", { line: row.line }) : word("app-added-row", { text: row.asRead });
      retype(text, row.text);
      alone.title = alone.ariaLabel = word("app-only-row", { text: row.label ?? "" });
      Object.assign(alone, {
        hidden: !only?.applies || !row.label,
        ariaPressed: String(only?.values.includes(row.label ?? "")),
      });
      const points = [...new Set([...TEXT_SIZES, row.size ?? TEXT_SIZES[0]])].sort((one, other) => one - other);
      const sizes = points.map((each) => ({
        value: String(each),
        label: `${each.toLocaleString(speech.language)} pt`,
      }));
      const levels = controlOf("level")?.choices.filter(({ value }) => value !== "all") ?? [];
      offerNeed(level, "level-column", word("app-level"), levels, row.level);
      offerNeed(size, "text-size-column", word("app-size"), sizes, row.size);
      level.ariaLabel = word("app-row-level", { text: row.label ?? "" });
      size.ariaLabel = word("app-row-size", { text: row.label ?? "" });
      retext(reason, sentence(row.reason ?? ""));
      reason.hidden = row.reason === null || row.isKept;
    },
  };
}
