// The pages on the desk: tabs for the parts, page turning and zoom. Only the page in view is drawn.
import { button, el, fill, icon, retext } from "./dom.js";
import { sheetImage } from "./sheet.js";
import { previewer, store, valueOf } from "./store.js";
import { tableOf } from "./table.js";
import { speech, word } from "./words.js";

/** As multiples of the size at which a whole page is in view. */
const ZOOMS = [1, 1.5, 2, 3, 4];

/**
 * @param {Part} part
 * @returns {string}
 */
export function labelOfPart({ label, level }) {
  return level ? word("app-part-at-level", { part: label, level }) : label;
}

export class Preview {
  /** @type {Plan | undefined} */
  #plan;
  /** The starting point that the plan is for. */
  #start = "";
  part = 0;
  #page = 0;
  #zoom = 0;
  #latest = 0;
  #hadNames = false;
  #isTheUsersChoice = false;
  /** Only a current plan can draw other pages. */
  isCurrent = false;
  /** Whatever is on the desk stays there until there is something newer. */
  #sheet = el("div", { class: "sheet" }, document.querySelector(".sheet img"));
  #number = el("span", { role: "status" });
  #scale = el("span", { "aria-hidden": "true" });
  #back = button(icon("back"), () => this.#turn(this.#page - 1), { "aria-label": word("app-previous-page") });
  #on = button(icon("on"), () => this.#turn(this.#page + 1), { "aria-label": word("app-next-page") });
  #out = button(icon("smaller"), () => this.#zoomBy(-1), { "aria-label": word("app-zoom-out") });
  #in = button(icon("larger"), () => this.#zoomBy(1), { "aria-label": word("app-zoom-in") });
  tabs = el("div", { class: "tabs", role: "tablist", "aria-label": word("app-parts"), hidden: true });
  desk = el(
    "div",
    { class: "desk", id: "desk", tabindex: 0, role: "group", "aria-label": word("app-preview") },
    this.#sheet,
  );
  pager = el(
    "div",
    { class: "pager" },
    el("div", {}, this.#back, this.#number, this.#on),
    el("div", {}, this.#out, this.#scale, this.#in),
  );

  /** The same page, very small, for a phone that has scrolled past the desk. */
  glimpse = button(null, () => this.desk.scrollIntoView({ block: "center" }), {
    class: "glimpse",
    "aria-label": word("app-see-preview"),
  });

  /**
   * @param {(thrown: unknown) => void} onfault
   * @param {() => void} ondrawn
   */
  constructor(onfault, ondrawn) {
    this.onfault = onfault;
    this.ondrawn = ondrawn;
    this.tabs.addEventListener("keydown", (event) => {
      const count = this.tabs.children.length;
      const [before, after] = [this.part + count - 1, this.part + 1];
      const part = { ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after, Home: 0, End: count - 1 }[
        event.key
      ];
      if (part === undefined) return;
      event.preventDefault();
      this.#open(part % count);
      /** @type {HTMLElement} */ (this.tabs.children[this.part]).focus();
    });
    this.#sheet.addEventListener("dblclick", () => this.#zoomBy(this.#zoom === 0 ? 2 : -this.#zoom));
    this.desk.addEventListener("keydown", (event) => {
      const last = (this.#plan?.parts[this.part]?.pages ?? 0) - 1;
      const page = { ArrowLeft: this.#page - 1, ArrowRight: this.#page + 1, Home: 0, End: last }[event.key];
      // When it is zoomed, these keys scroll.
      if (page === undefined || this.#zoom > 0 || last < 0) return;
      event.preventDefault();
      this.#turn(page);
    });
  }

  /**
   * Stays on the same part and page if the new plan has them.
   * @param {Plan} plan
   * @returns {Promise<void>}
   */
  show(plan) {
    const labelsOf = (/** @type {Plan | undefined} */ one) => one?.parts.map(labelOfPart) ?? [];
    const [older, labels] = [labelsOf(this.#plan), labelsOf(plan)];
    if (labels.join() !== older.join()) {
      [this.part, this.#page] = [Math.max(0, labels.indexOf(older[this.part])), 0];
      // Another starting point begins at its first part.
      if (labels[0] !== older[0]) [this.part, this.#isTheUsersChoice] = [0, false];
      fill(
        this.tabs,
        ...labels.map((label, index) =>
          button(label, () => this.#open(index), { role: "tab", id: `tab-${index}`, "aria-controls": this.desk.id }),
        ),
      );
    }
    const named = plan.parts.findIndex(({ part }) => part === "worksheets");
    // A class list has just been given, so show where its names have gone.
    if (valueOf("roster") && !this.#hadNames && named >= 0) [this.part, this.#page] = [named, 0];
    this.#hadNames = valueOf("roster") !== undefined;
    [this.#plan, this.#start] = [plan, store.state.start];
    this.tabs.hidden = plan.parts.length < 2;
    this.pager.hidden = plan.parts.length === 0;
    this.desk.setAttribute("role", this.tabs.hidden ? "group" : "tabpanel");
    this.#page = Math.min(this.#page, (plan.parts[this.part]?.pages ?? 1) - 1);
    if (plan.answer === null) return this.#draw();
    this.#replace(plan.table ? tableOf(plan.table) : el("pre", {}, plan.answer));
    return Promise.resolve();
  }

  /**
   * Draws the page in view for the newest choices, if the engine can make it ahead of their plan.
   * @returns {Promise<void>} It does not wait for the browser to show the page.
   */
  async glance() {
    const part = this.#plan?.parts[this.part];
    if (!part || part.level || this.#start !== store.state.start) return;
    const turn = ++this.#latest;
    /** @type {Bytes | undefined} */
    const svg = await previewer.work(store.job, "glance", part.part, this.#page);
    if (svg) this.#lay(svg, this.#sheet.querySelector("img")?.alt ?? "", turn).catch(this.onfault);
  }

  /** @param {number} part */
  #open(part) {
    if (!this.isCurrent) return;
    [this.part, this.#isTheUsersChoice] = [part, true];
    this.#turn(0);
  }

  /** All of a lesson's paper, until the user turns to a part of it. */
  get partToPrint() {
    const all = this.#plan?.parts.findIndex(({ part }) => part === "to-print") ?? -1;
    return all < 0 || this.#isTheUsersChoice ? this.part : all;
  }

  /** @param {number} page */
  #turn(page) {
    if (!this.isCurrent || page < 0 || page >= (this.#plan?.parts[this.part]?.pages ?? 0)) return;
    this.#page = page;
    this.#draw().catch(this.onfault);
  }

  /** @param {number} step */
  #zoomBy(step) {
    this.#zoom = Math.max(0, Math.min(ZOOMS.length - 1, this.#zoom + step));
    const { scrollLeft, scrollWidth, clientWidth } = this.desk;
    this.#sheet.style.setProperty("--zoom", String(ZOOMS[this.#zoom]));
    // What was in the middle stays there.
    if (step)
      this.desk.scrollLeft = ((scrollLeft + clientWidth / 2) / scrollWidth) * this.desk.scrollWidth - clientWidth / 2;
    this.#scale.textContent = ZOOMS[this.#zoom].toLocaleString(speech.language, { style: "percent" });
    this.#out.ariaDisabled = String(this.#zoom === 0);
    this.#in.ariaDisabled = String(this.#zoom === ZOOMS.length - 1);
  }

  /** @returns {Promise<void>} */
  async #draw() {
    const [turn, part] = [++this.#latest, this.#plan?.parts[this.part]];
    if (!part) return;
    [...this.tabs.children].forEach((tab, index) => {
      tab.ariaSelected = String(index === this.part);
      tab.setAttribute("tabindex", index === this.part ? "0" : "-1");
    });
    const place = word("app-page", { page: this.#page + 1, pages: part.pages });
    [this.#back.ariaDisabled, this.#on.ariaDisabled] = [
      String(this.#page === 0),
      String(this.#page === part.pages - 1),
    ];
    this.#zoomBy(0);
    const alt = this.tabs.hidden ? place : word("app-page-of-part", { part: part.label, place });
    await this.#lay(await previewer.call("page", this.part, this.#page), alt, turn);
    if (turn === this.#latest) retext(this.#number, place);
  }

  /**
   * @param {Bytes} svg
   * @param {string} alt
   * @param {number} turn It is dropped if another page has been asked for since.
   * @returns {Promise<void>}
   */
  async #lay(svg, alt, turn) {
    const image = await sheetImage(svg, alt);
    if (turn === this.#latest) this.#replace(image);
    else URL.revokeObjectURL(image.src);
  }

  /** @param {HTMLElement} content */
  #replace(content) {
    URL.revokeObjectURL(this.#sheet.querySelector("img")?.src ?? "");
    fill(this.#sheet, content);
    this.glimpse.hidden = !(content instanceof HTMLImageElement);
    if (content instanceof HTMLImageElement) fill(this.glimpse, el("img", { src: content.src, alt: "" }));
    this.ondrawn();
  }
}
