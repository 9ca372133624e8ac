// Choosing what to make, and in which format.
import { el, offer } from "./dom.js";
import { describedBy, labelled } from "./plain-controls.js";
import { startNamed } from "./starts.js";
import { change, held, store } from "./store.js";
import { word } from "./words.js";

/** The page does these in ways of its own. */
const DONE_ELSEWHERE = ["play", "read", "list", "match check"];

/**
 * @param {Control} control
 * @returns {Widget}
 */
export function makePicker(control) {
  /** @type {Form["targets"]} */
  let targets = [];
  const pick = () => {
    const ofIt = targets.filter((one) => one.what === what.value);
    const target = ofIt.find((one) => one.format === format.value) ?? ofIt[0];
    const needsARange = target.make === "compare" && !held("max") && !held("cards");
    change(["make", target.make], ...(needsARange ? [/** @type {Change} */ (["max", "100"])] : []));
  };
  const what = el("select", { ...describedBy(control), onchange: pick });
  const format = el("select", { id: "make-format", onchange: pick });
  const formatRow = el("div", { class: "row" }, el("label", { for: format.id }, word("app-kind-of-file")), format);
  return {
    element: labelled(control, what, formatRow),
    update(_, form) {
      targets = form.targets;
      const current = targets.find((one) => one.make === form.make);
      const { makes } = startNamed(store.state.start);
      const listed = targets.filter(
        (one) => one === current || (makes?.includes(one.what) ?? !DONE_ELSEWHERE.includes(one.make)),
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
