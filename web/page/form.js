// The panel of choices: the few that matter first, and the rest in folds.
import { arrange, button, el, fill } from "./dom.js";
import { notice } from "./notice.js";
import { startNamed } from "./starts.js";
import { freshThing, withThing, withValue } from "./state.js";
import { change, commit, held, show, store } from "./store.js";
import { isShown, ownerOf, widgetFor } from "./widgets.js";
import { word } from "./words.js";

export class ChoicesPanel {
  /** @type {Map<string, {widget: Widget, box: HTMLElement, fault: HTMLElement, again: HTMLElement}>} */
  #fields = new Map();
  #trick = "";
  /** @type {Map<string, {fold: HTMLDetailsElement, contents: HTMLElement, count: HTMLElement}>} */
  #groups = new Map();
  #title = el("h2", { id: "choices-title", tabindex: -1 });
  #about = el("p", { class: "lead" });
  #first = el("div", { class: "fields" });
  #folds = el("div", { class: "folds" });
  #command = el("code", { translate: "no" });
  #commandNote = el("p", { class: "about" }, word("app-command-files"));
  #again = button(word("app-start-again"), () => this.#startAgain(), { class: "link", id: "again" });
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
   * @param {boolean} isNew
   */
  update(form, isNew) {
    const start = startNamed(store.state.start);
    // A field that tricks share is pictured differently for each.
    if (this.#trick !== (this.#trick = start.trick.name)) this.#fields.clear();
    const chosen = (/** @type {Thing} */ { choices }) =>
      JSON.stringify(Object.entries(choices).filter(([, value]) => value));
    [this.#title.textContent, this.#about.textContent] = [start.title, start.about];
    this.#again.hidden = chosen(store.state.things[start.name]) === chosen(freshThing(start.name));

    const shown = form.controls.filter(isShown);
    // A reprint must not be taken for the whole class, so it is never folded away.
    const rank = (/** @type {Control} */ { name }) => ["only", ...start.first].indexOf(name);
    const first = shown.filter((control) => rank(control) >= 0 || (control.group === null && control.name !== "make"));
    arrange(this.#first, this.#boxes(first.sort((a, b) => rank(a) - rank(b))));
    arrange(this.#folds, this.#folded(shown.filter((control) => !first.includes(control))));
    for (const control of shown) {
      const { widget, again } = this.#field(control);
      const name = setAside(control);
      widget.update(control, form, isNew);
      Object.assign(again, { hidden: !name, textContent: word("app-use-it", { name: name ?? "" }) });
    }

    this.#command.textContent = form.command;
    this.#commandNote.hidden = form.paths.length === 0;
    if (isNew) this.element.scrollTop = 0;
  }

  #startAgain() {
    // The button is about to go.
    this.#title.focus();
    commit(withThing(store.state, freshThing(store.state.start)), true);
  }

  /** @param {Control[]} controls */
  #boxes(controls) {
    return controls.map((control) => this.#field(control).box);
  }

  /** @param {Control[]} controls */
  #folded(controls) {
    const headingOf = (/** @type {Control} */ { group, label }) => group ?? label;
    return [...new Set(controls.map(headingOf))].map((heading) => {
      const { fold, contents, count } = this.#group(heading);
      const members = controls.filter((control) => headingOf(control) === heading);
      const changed = members.filter((control) => control.isSet && control.name !== "make").length;
      count.textContent = changed > 0 ? word("app-changed", { count: changed }) : "";
      arrange(contents, this.#boxes(members));
      return fold;
    });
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
          // Files that were never taken are given up without those that were.
          if (store.objection) show();
          else (field.widget.fix ?? change)(...changes);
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
      const use = () => {
        // The button is about to go.
        box.focus({ preventScroll: true });
        commit(withValue(store.state, control.name, held(control.name)));
      };
      const again = button(null, use, { class: "link use" });
      const box = el("div", { class: "field", "data-field": control.name, tabindex: -1 }, widget.element, again, fault);
      box.querySelector(".fault-here")?.replaceWith(fault);
      this.#fields.set(control.name, (field = { widget, box, fault, again }));
    }
    return field;
  }

  /** @param {string} heading */
  #group(heading) {
    let group = this.#groups.get(heading);
    if (!group) {
      const [contents, count] = [el("div", { class: "fields" }), el("small")];
      group = { fold: el("details", {}, el("summary", {}, heading, " ", count), contents), contents, count };
      this.#groups.set(heading, group);
    }
    return group;
  }
}

/**
 * @param {Control} control
 * @returns {string | undefined} A name for what the user typed or dropped here, if that is not in force.
 */
function setAside({ name, values, choices }) {
  const value = values.length === 0 && choices.length === 0 ? held(name) : undefined;
  return value && (value.texts.join(", ") || value.list?.typed.trim().replace(/\n[^]*/, "…"));
}
