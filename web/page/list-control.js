// Pasting or dropping a list.
import { el, fill } from "./dom.js";
import { bytesOf, chip, fileButton, taking } from "./file-control.js";
import { reviewOf } from "./list-review.js";
import { LEVELS, READING_FIELDS, handOverLists, lists, listsInUse, readList } from "./lists.js";
import { describedBy, labelled } from "./plain-controls.js";
import { OWN_FILE, change, isWaitingFor, store, valueOf } from "./store.js";
import { word } from "./words.js";

/**
 * @param {Control} control
 * @returns {Widget}
 */
export function listControl(control) {
  const field = control.name;
  /** @type {Reading | Diagnostic | undefined} */
  let reviewed;

  /** @param {File[]} files */
  const take = ([file]) =>
    taking(field, async () => {
      const [bytes] = await bytesOf(field, [file]);
      paste.value = "";
      await readList(field, { name: file.name, bytes, pasted: "", how: howTheProjectReads(field), rows: [] });
    });
  const forget = () => {
    lists.delete(field);
    store.objections.delete(field);
    paste.value = "";
    handOverLists(field);
  };
  /** @param {...Change} changes */
  const fix = (...changes) => {
    const list = listsInUse.has(field) ? lists.get(field) : undefined;
    if (changes.some(([name, value]) => name === field && value === null)) return forget();
    const ofReading = changes.filter(([name]) => READING_FIELDS.includes(name));
    if (!list || ofReading.length === 0) return change(...changes);
    const how = new Map(list.how);
    ofReading.forEach(([name, value]) => (value ? how.set(name, value) : how.delete(name)));
    change(...changes.filter((one) => !ofReading.includes(one)));
    void taking(field, () =>
      readList(field, { name: list.name, bytes: list.bytes, pasted: list.pasted, how, rows: list.rows }),
    );
  };
  const pasted = () => {
    if (!paste.value.trim()) return forget();
    const older = listsInUse.has(field) ? lists.get(field) : undefined;
    const { how = new Map(), rows = [] } = older?.pasted ? older : {};
    const [name, bytes] = [field === "roster" ? "class.txt" : "words.txt", new TextEncoder().encode(paste.value)];
    void taking(field, () => readList(field, { name, bytes, pasted: paste.value, how, rows }));
  };
  /** @param {import("./lists.js").List | undefined} list */
  const showReview = (list) => {
    const outcome = list?.reading ?? list?.refusal;
    // While a list is being read, the older rows stay.
    if (outcome === reviewed || (list && !outcome)) return;
    reviewed = outcome;
    const hadFocus = review.contains(document.activeElement) && document.activeElement?.getAttribute("name");
    fill(review, ...(list ? reviewOf(field, list, fix) : []));
    if (hadFocus) /** @type {HTMLElement} */ (review.querySelector(`[name=${hadFocus}]`) ?? paste).focus();
  };

  const paste = el("textarea", {
    ...describedBy(control),
    rows: 3,
    autocomplete: "off",
    spellcheck: "false",
    dir: "auto",
    placeholder: word("app-paste"),
    oninput: pasted,
  });
  const source = el("ul", { class: "chips" });
  const review = el("div", { class: "stack" });
  const zone = el(
    "div",
    { class: "zone" },
    fileButton(word("app-choose-file"), take, { name: field }),
    el("span", {}, word("app-or-drop")),
  );
  return {
    element: labelled(
      control,
      el(
        "div",
        { class: "stack" },
        el("div", { class: "paste" }, paste, zone),
        source,
        el("div", { class: "fault-here" }),
        review,
      ),
    ),
    take,
    fix,
    update({ values: [path], applies }, _, isNew) {
      const kept = applies ? lists.get(field) : undefined;
      const isBeingRead = !kept?.reading && listsInUse.has(field) && !isNew;
      // A change that was asked for before the list was read does not have it yet.
      const isOnItsWay = listsInUse.has(field) && !isNew && isWaitingFor(field);
      const list = isBeingRead || isOnItsWay || (path && kept?.handed === path) ? kept : undefined;
      listsInUse[list ? "add" : "delete"](field);
      if (isNew || document.activeElement !== paste) paste.value = list?.pasted ?? "";
      const fileName = list ? !list.pasted && list.name : path !== OWN_FILE && path;
      fill(source, fileName && chip(fileName, forget));
      paste.rows = fileName ? 1 : 3;
      showReview(list);
      // The address does not say how a list is read.
      if (isNew && list) handOverLists();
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
  const isForIt = (/** @type {string} */ name) =>
    name === LEVELS ? field === "roster" : isItsOwn || name === "encoding";
  return new Map(store.settings.filter(([name]) => isAskedFor && READING_FIELDS.includes(name) && isForIt(name)));
}
