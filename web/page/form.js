// The choices. Every field of the engine's table has a control here, and shows while it applies.
import { arrange, button, el, fill } from "./dom.js";
import { choiceOrFileControl, fileControl } from "./file-control.js";
import { listControl } from "./list-control.js";
import { LEVELS, READING_FIELDS, listsInUse } from "./lists.js";
import { makePicker } from "./make-picker.js";
import { notice } from "./notice.js";
import { phraseControl } from "./phrase-control.js";
import { SAMPLES, picturePicker } from "./picture-picker.js";
import { choiceControl, switchControl, textControl } from "./plain-controls.js";
import { schemePicker } from "./scheme-picker.js";
import { settingsOf } from "./starts.js";
import { change, store, submit } from "./store.js";
import { word } from "./words.js";

/** @type {Record<string, (control: Control) => Widget>} */
const BY_NAME = {
  make: makePicker,
  scheme: schemePicker,
  roster: listControl,
  words: listControl,
  phrase: phraseControl,
};
/** @type {Record<string, (control: Control) => Widget>} */
const BY_KIND = {
  switch: switchControl,
  choice: choiceControl,
  choices: choiceControl,
  "choice-or-size": choiceControl,
  "choice-or-file": choiceOrFileControl,
  file: fileControl,
  files: fileControl,
  folder: fileControl,
};
/** Each of these is an alternative to something else, so choosing it replaces that. */
const ALTERNATIVES = ["scheme", "theme", "words", "pictures", "level"];

export class ChoicesPanel {
  /** @type {Map<string, {widget: Widget, box: HTMLElement, fault: HTMLElement}>} */
  #fields = new Map();
  /** @type {Map<string, {fold: HTMLDetailsElement, contents: HTMLElement, count: HTMLElement}>} */
  #groups = new Map();
  #title = el("h2", { id: "choices-title", tabindex: -1 });
  #about = el("p", { class: "lead" });
  #first = el("div", { class: "fields" });
  #folds = el("div", { class: "folds" });
  #command = el("code", { translate: "no" });
  #commandNote = el("p", { class: "about" }, word("app-command-files"));
  #again = button(word("app-start-again"), () => {}, { class: "link", id: "again" });
  /** @type {Diagnostic | undefined} */
  #shownFault;

  /** @param {HTMLElement} foot */
  constructor(foot) {
    const copy = button(word("app-copy"), () => this.#copyCommand(copy), {
      onblur: () => (copy.textContent = word("app-copy")),
    });
    const command = el(
      "details",
      {},
      el("summary", {}, word("app-command")),
      el("div", { class: "fields command" }, this.#command, this.#commandNote, copy),
    );
    const head = el("div", { class: "row spread" }, this.#title, this.#again);
    const more = el("h3", {}, word("app-more"));
    this.element = el(
      "section",
      { class: "choices", "aria-labelledby": this.#title.id },
      head,
      this.#about,
      this.#first,
      more,
      this.#folds,
      el("div", { class: "folds" }, command),
      foot,
    );
  }

  /**
   * @param {Form} form
   * @param {import("./starts.js").Start} start
   * @param {boolean} isNew
   */
  update(form, start, isNew) {
    [this.#title.textContent, this.#about.textContent, this.#command.textContent] = [
      word(start.title),
      word(start.about),
      form.command,
    ];
    this.#commandNote.hidden = form.paths.length === 0;
    const fresh = settingsOf(start);
    this.#again.hidden = form.settings.every(([name, value]) =>
      fresh.some((one) => one[0] === name && one[1] === value),
    );
    this.#again.onclick = () => {
      // The button is about to go.
      this.#title.focus();
      submit({ settings: fresh, changes: [], start });
    };
    // The lists come first, since which are in use decides what else is shown.
    const isAList = (/** @type {Control} */ { name }) => BY_NAME[name] === listControl;
    form.controls.filter(isAList).forEach((control) => this.#field(control).widget.update(control, form, isNew));
    const shown = form.controls.filter((control) => isShown(control, form));
    const boxOf = (/** @type {Control} */ control) => this.#field(control).box;
    const isFirst = (/** @type {Control} */ { name, group }) =>
      start.first.includes(name) || (group === null && name !== "make");
    const rank = (/** @type {Control} */ { name }) => start.first.indexOf(name);
    arrange(
      this.#first,
      shown
        .filter(isFirst)
        .sort((a, b) => rank(a) - rank(b))
        .map(boxOf),
    );
    const folded = shown.filter((control) => !isFirst(control));
    const headingOf = (/** @type {Control} */ { group, label }) => group ?? label;
    const folds = [...new Set(folded.map(headingOf))].map((heading) => {
      const { fold, contents, count } = this.#group(heading);
      const members = folded.filter((control) => headingOf(control) === heading);
      const changed = members.filter((control) => control.isSet && control.name !== "make").length;
      count.textContent = changed > 0 ? word("app-changed", { count: changed }) : "";
      arrange(contents, members.map(boxOf));
      return fold;
    });
    arrange(this.#folds, folds);
    form.controls
      .filter((control) => !isAList(control))
      .forEach((control) => this.#fields.get(control.name)?.widget.update(control, form, isNew));
    if (isNew) this.element.scrollTop = 0;
  }

  /**
   * Puts a fault at its control.
   * @param {Diagnostic | undefined} fault
   * @returns {boolean} Whether it has one.
   */
  showFault(fault) {
    const field = this.#fieldOf(fault);
    if (JSON.stringify(fault) !== JSON.stringify(this.#shownFault) || (field && !field.fault.firstChild)) {
      for (const [name, { box, fault: place }] of this.#fields) {
        place.replaceChildren();
        box
          .querySelector(`:is(input, select, textarea)[id="${name}"]`)
          ?.setAttribute("aria-invalid", String(box === field?.box));
      }
      if (fault && field) {
        const apply = (/** @type {Change[]} */ ...changes) => {
          // The button is about to go.
          this.goToFault();
          store.objections.delete(fault.field ?? "");
          (field.widget.fix ?? change)(...changes);
        };
        fill(field.fault, notice(fault, "fault", apply));
        field.box.closest("details")?.setAttribute("open", "");
      }
    }
    this.#shownFault = fault;
    return field !== undefined;
  }

  /** @returns {undefined} */
  goToFault() {
    const field = this.#fieldOf(this.#shownFault);
    field?.box.closest("details")?.setAttribute("open", "");
    field?.fault.scrollIntoView({ block: "center" });
    // Not a box to type in, whose text would then be left as it is when a fix changes it.
    field?.box.focus({ preventScroll: true });
  }

  /**
   * The control that should have dropped files: the one that they fell on, or else the first of these.
   * @param {EventTarget | null} target
   * @param {string[]} names
   * @returns {Widget | undefined}
   */
  receiver(target, names) {
    const takers = [...this.#fields].filter(([, { widget, box }]) => widget.take && box.isConnected);
    const under = takers.find(([, { box }]) => target instanceof Node && box.contains(target));
    const [, field] = under ?? names.map((name) => takers.find(([other]) => other === name)).find(Boolean) ?? [];
    field?.box.closest("details")?.setAttribute("open", "");
    return field?.widget;
  }

  /** @param {Diagnostic | undefined} fault */
  #fieldOf(fault) {
    const field = this.#fields.get(ownerOf(fault?.field ?? ""));
    return field?.box.isConnected ? field : undefined;
  }

  /**
   * Where the clipboard is out of reach, as on a host without HTTPS, the text is left selected.
   * @param {HTMLElement} copy
   */
  #copyCommand(copy) {
    getSelection()?.selectAllChildren(this.#command);
    navigator.clipboard?.writeText(this.#command.textContent).then(
      () => (copy.textContent = word("app-copied")),
      () => {},
    );
  }

  /** @param {Control} control */
  #field(control) {
    let field = this.#fields.get(control.name);
    if (!field) {
      const widget = widgetFor(control);
      const fault = el("div", { id: `${control.name}-fault`, role: "alert" });
      const box = el("div", { class: "field", "data-field": control.name, tabindex: -1 }, widget.element, fault);
      box.querySelector(".fault-here")?.replaceWith(fault);
      this.#fields.set(control.name, (field = { widget, box, fault }));
    }
    return field;
  }

  /** @param {string} heading */
  #group(heading) {
    let group = this.#groups.get(heading);
    if (!group) {
      const [contents, count] = [el("div", { class: "fields" }), el("small")];
      this.#groups.set(
        heading,
        (group = { fold: el("details", {}, el("summary", {}, heading, " ", count), contents), contents, count }),
      );
    }
    return group;
  }
}

/**
 * @param {Control} control
 * @param {Form} form
 * @returns {boolean}
 */
function isShown({ name, offered, applies, isSet }, { controls }) {
  const isMatching = controls.some((other) => other.name === "phrase" && other.offered);
  return ownerOf(name) === name && (offered || isSet || (applies && !isMatching && ALTERNATIVES.includes(name)));
}

/**
 * @param {string} field
 * @returns {string} The field whose control looks after it.
 */
function ownerOf(field) {
  if (field === "colour") return "scheme";
  if (field === LEVELS) return listsInUse.has("roster") ? "roster" : field;
  return (READING_FIELDS.includes(field) && [...listsInUse][0]) || field;
}

/**
 * @param {Control} control
 * @returns {Widget}
 */
function widgetFor(control) {
  const byPicture = control.name in SAMPLES ? picturePicker : undefined;
  return (BY_NAME[control.name] ?? byPicture ?? BY_KIND[control.kind] ?? textControl)(control);
}
