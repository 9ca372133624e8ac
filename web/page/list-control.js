// Giving a list: a file, typed lines, or a file with lines added.
import { el, fill, retype } from "./dom.js";
import { chip, fileButton, taking } from "./file-control.js";
import { contents } from "./job.js";
import { ListReview } from "./list-review.js";
import { OWN_FILE } from "./opening.js";
import { describedBy, labelled } from "./plain-controls.js";
import { UNTOUCHED, withChanges, withList } from "./state.js";
import { commit, held, store } from "./store.js";
import { word } from "./words.js";

/**
 * @param {Control} control
 * @returns {Widget}
 */
export function listControl(control) {
  const field = control.name;
  /** @param {File[]} files */
  const take = ([file]) =>
    taking(field, [file], ([id]) => {
      const { files = {}, texts = [], list = UNTOUCHED } = held(field) ?? {};
      const isAwaited = texts.length > 0 && !contents.has(files[texts[0]]);
      const edits = isAwaited || file.name in files ? list : { ...UNTOUCHED, typed: list.typed };
      return withList(store.state, field, edits, { texts: [file.name], files: { [file.name]: id } });
    });
  const removeFile = () => {
    commit(withList(store.state, field, { ...UNTOUCHED, typed: paste.value }, { texts: [] }));
    // Its button is about to go.
    paste.focus();
  };
  /** @param {...Change} changes */
  const fix = (...changes) => {
    const isGivenUp = changes.some(([name, value]) => name === field && value === null);
    if (isGivenUp && held(field)?.texts.length) removeFile();
    else commit(withChanges(store.state, changes, field));
  };

  const paste = el("textarea", {
    ...describedBy(control),
    autocomplete: "off",
    spellcheck: "false",
    dir: "auto",
    oninput: () => commit(withList(store.state, field, { typed: paste.value })),
  });
  const [source, review] = [el("ul", { class: "chips" }), new ListReview(field, fix)];
  const chooser = fileButton(word("app-choose-file"), take, { name: field });
  const zone = el("div", { class: "zone" }, chooser, el("span", {}, word("app-or-drop")));
  const parts = [
    el("div", { class: "paste" }, paste, zone),
    source,
    el("div", { class: "fault-here" }),
    review.element,
  ];
  return {
    element: labelled(control, el("div", { class: "stack" }, ...parts)),
    take,
    fix,
    update({ values }) {
      const { texts: [name] = [], files, list } = held(field) ?? {};
      retype(paste, list?.typed ?? "");
      Object.assign(paste, { rows: files ? 2 : 3, placeholder: word(files ? "app-add-rows" : "app-paste") });
      fill(source, values.length > 0 && name !== OWN_FILE && name && chip(name, removeFile));
      review.update(list ?? UNTOUCHED);
    },
  };
}
