// The preview with all that stands round it: the actions, the summary, and how things stand.
import { button, el, fill, icon, retext } from "./dom.js";
import { Stopped, diagnosticOf } from "./engine.js";
import { download, printPart } from "./exports.js";
import { present } from "./framed.js";
import { hasAGame, tryIt } from "./game.js";
import { notice, sentence } from "./notice.js";
import { Preview } from "./preview.js";
import { cancelPreview, settled, show, store } from "./store.js";
import { word } from "./words.js";

/** Long enough to read two sentences. */
const TOAST_MILLISECONDS = 8000;

export class Stage {
  preview = new Preview(
    (thrown) => {
      if (thrown instanceof Stopped) return;
      this.tell(thrown);
      // The worker has lost its plan.
      show();
    },
    () => this.#summarise(),
  );
  #toast = el("div", { class: "toast", role: "status" });
  #file = el("b", { translate: "no" });
  #banner = el("div", { class: "banner", role: "status" });
  #news = el("div", { class: "news", role: "alert" });
  #summary = el("span");
  #warnings = el("div", { class: "warnings", role: "status" });
  #isBusy = false;
  #shownBanner = "";
  #try = this.#action("play", "app-try", tryIt);
  #present = this.#action("present", "app-present", () => present(this.preview.part));
  #print = this.#action("print", "app-print", () => printPart(this.preview.partToPrint));
  #download = this.#action("download", "app-download", download);
  #actions = [this.#try, this.#present, this.#print, this.#download];

  /** @param {() => undefined} goToFault */
  constructor(goToFault) {
    this.goToFault = goToFault;
    this.#download.classList.add("primary");
    const actions = el("div", { class: "actions" }, this.preview.glimpse, ...this.#actions);
    const { tabs, desk, pager } = this.preview;
    this.element = el(
      "section",
      { class: "stage", "aria-label": word("app-result") },
      el(
        "div",
        { class: "toolbar" },
        el("p", { class: "summary", role: "status" }, this.#file, this.#summary),
        actions,
      ),
      this.#news,
      el("div", { class: "table" }, tabs, el("div", { class: "desk-top" }, desk, this.#banner), pager),
      this.#warnings,
      this.#toast,
    );
  }

  /**
   * @param {Plan} plan
   * @returns {Promise<void>}
   */
  async show(plan) {
    await this.preview.show(plan);
    const atLists = Object.values(store.reviews).flatMap(({ notes }) => notes.map(({ text }) => text));
    const remarks = plan.summary.filter(({ id }) => !id.startsWith("summary-"));
    const warnings = [
      ...plan.warnings
        .filter(({ text }) => !atLists.some((note) => text.endsWith(note)))
        .map((warning) => notice(warning, "warning")),
      ...remarks.map((remark) => notice(remark, "remark")),
    ];
    if (this.#warnings.textContent !== warnings.map((one) => one.textContent).join(""))
      fill(this.#warnings, ...warnings);
    this.#print.hidden = plan.parts.length === 0;
    this.#offer(plan);
  }

  /** @param {Plan} plan */
  #offer({ parts }) {
    this.#present.hidden = parts[this.preview.part]?.part !== "slides";
    this.#try.hidden = !this.#present.hidden || !hasAGame();
    const printsAll = parts[this.preview.partToPrint]?.part === "to-print";
    this.#print.lastChild?.replaceWith(word(printsAll ? "app-print-all" : "app-print"));
  }

  /** @param {boolean} isAtAControl Whether the fault, if there is one, is shown in the form. */
  showStatus(isAtAControl) {
    const { status, fault } = store;
    this.element.dataset.status = status;
    this.preview.isCurrent = status === "ready";
    this.preview.desk.ariaBusy = String(status === "working");
    this.#actions.forEach((action) => (action.ariaDisabled = String(status === "faulty" || status === "cancelled")));
    if (this.#shownBanner === (this.#shownBanner = JSON.stringify([status, fault]))) return;
    fill(
      this.#banner,
      ...(status === "ready" ? [] : status === "working" ? workingBanner() : this.#staleBanner(isAtAControl)),
    );
  }

  /** @param {boolean} isAtAControl */
  #staleBanner(isAtAControl) {
    const { plan, fault } = store;
    const heading = plan && el("b", {}, word("app-out-of-date"));
    const again = button(word("app-try-again"), () => show());
    if (!fault) return [heading, again];
    if (!isAtAControl) return [heading, notice(fault, "fault"), fault.id === "app-crashed" && again];
    return [heading, el("span", {}, sentence(fault.text)), button(word("app-show-me"), this.goToFault)];
  }

  /**
   * Reports a fault that is not the form's, such as a bad link.
   * @param {unknown} thrown
   * @param {string} [heading]
   */
  tell(thrown, heading) {
    if (thrown instanceof Stopped) return;
    const diagnostic = diagnosticOf(thrown);
    // Its fixes would be for settings that are not in the form.
    const told = notice({ ...diagnostic, hints: diagnostic.hints.map(({ text }) => ({ text, changes: [] })) }, "fault");
    told.prepend(el("b", {}, heading));
    fill(
      this.#news,
      told,
      button(icon("close"), () => this.clearNews(), { "aria-label": word("app-close"), class: "plain" }),
    );
  }

  clearNews() {
    fill(this.#news);
  }

  /** The summary has a line for each part, which starts with its file's name. */
  #summarise() {
    if (!store.plan) return;
    this.#offer(store.plan);
    const { parts, summary, download: name, files: count } = store.plan;
    const start = `${parts[this.preview.part]?.name}:`;
    const line = summary.find(({ text }) => text.startsWith(start))?.text ?? "";
    retext(this.#file, count > 1 ? word("app-zip", { name, count }) : name);
    retext(this.#summary, sentence(line.slice(start.length).trim()));
  }

  /** @param {() => Promise<string | undefined>} work It gives what to tell the user. */
  async attempt(work) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.clearNews();
    try {
      const note = el("p", {}, await work());
      if (note.firstChild) fill(this.#toast, note);
      setTimeout(() => note.remove(), TOAST_MILLISECONDS);
    } catch (thrown) {
      this.tell(thrown);
    }
    this.#isBusy = false;
  }

  /**
   * @param {Parameters<typeof icon>[0]} name
   * @param {string} id
   * @param {() => Promise<string | undefined>} work
   * @returns {HTMLButtonElement}
   */
  #action(name, id, work) {
    const act = () => this.attempt(async () => ((await settled()) ? work() : this.goToFault()));
    return button([icon(name), word(id)], act, { id: name });
  }
}

/** @returns {HTMLElement[]} */
function workingBanner() {
  return [el("label", {}, word("app-working"), el("progress")), button(word("app-cancel"), cancelPreview)];
}
