// An answer that is a table.
import { el } from "./dom.js";

/**
 * @param {Table} table
 * @returns {HTMLElement}
 */
export function tableOf({ title, header, rows, notes }) {
  const line = (/** @type {string[]} */ [name, ...figures]) =>
    el("tr", {}, el("th", { scope: "row" }, name), ...figures.map((figure) => el("td", {}, figure)));
  const head = el("thead", {}, el("tr", {}, ...header.map((text) => el("th", { scope: "col" }, text))));
  const table = el("table", {}, el("caption", {}, title), head, el("tbody", {}, ...rows.map(line)));
  return el("div", { class: "answer" }, table, ...notes.map((note) => el("p", {}, note)));
}
