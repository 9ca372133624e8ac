// Choosing what to make, and in which format.
import { el, offer } from "./dom.js";
import { EXTRAS } from "./extras.js";
import { describedBy, labelled } from "./plain-controls.js";
import { startNamed } from "./starts.js";
import { change, store } from "./store.js";
import { word } from "./words.js";

/** The page does these in ways of its own. */
const DONE_ELSEWHERE = ["read", "list"];

/**
 * @param {Control} control
 * @returns {Widget}
 */
export function makePicker(control) {
  /** @type {Form["targets"]} */
  let targets = [];
  const extras = () => EXTRAS[startNamed(store.state.start).trick.name] ?? {};
  const pick = () => {
    const ofIt = targets.filter((one) => one.what === what.value);
    const target = ofIt.find((one) => one.format === format.value) ?? ofIt[0];
    change(["make", target.make], ...(extras().neededFor?.(target.make) ?? []));
  };
  const what = el("select", { ...describedBy(control), onchange: pick });
  const format = el("select", { id: "make-format", onchange: pick });
  const formatRow = el("div", { class: "row" }, el("label", { for: format.id }, word("app-kind-of-file")), format);
  return {
    element: labelled(control, what, formatRow),
    update(_, form) {
      targets = form.targets;
      const current = targets.find((one) => one.make === form.make);
      const { makes, trick } = startNamed(store.state.start);
      const elsewhere = [...DONE_ELSEWHERE, ...(extras().doneElsewhere ?? [])];
      const its = targets.filter((one) => trick.makes.includes(one.make) || one === current);
      const listed = its.filter(
        (one) => one === current || (makes?.includes(one.what) ?? !elsewhere.includes(one.make)),
      );
      const distinct = listed.filter((one, index) => listed.findIndex((other) => other.what === one.what) === index);
      const formats = form.controls.find((other) => other.name === "format")?.choices ?? [];
      offer(
        what,
        distinct.map((one) => ({ value: one.what, label: one.label })),
        current?.what ?? "",
      );
      offer(
        format,
        formats.filter(({ value }) => targets.some((one) => one.what === current?.what && one.format === value)),
        current?.format ?? "pdf",
      );
      formatRow.hidden = !current?.format;
    },
  };
}
