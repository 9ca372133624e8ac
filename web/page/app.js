// The whole page in one language. It is built again when that changes.
import { button, el, icon, offer } from "./dom.js";
import { Fault } from "./engine.js";
import { fileButton } from "./file-control.js";
import { ChoicesPanel } from "./form.js";
import { showHelp, smallPrint } from "./help.js";
import { openProject, saveProject } from "./projects.js";
import { Stage } from "./stage.js";
import { startsRail } from "./rail.js";
import { changed, commit } from "./store.js";
import { ownFault, speech, word } from "./words.js";

export class App {
  rail = startsRail();
  choices = new ChoicesPanel(smallPrint());
  stage = new Stage(() => this.choices.goToFault());

  constructor() {
    const language = el("select", {
      id: "language",
      "aria-label": word("app-language"),
      onchange: () => commit({ ...changed([["lang", language.value]]), speech: language.value }),
    });
    offer(language, speech.languages, speech.language);
    const tools = [
      fileButton(word("app-open-project"), ([file]) => this.open(file), { accept: ".zip,.toml,.txt", name: "project" }),
      button(word("app-save-project"), () => this.stage.attempt(saveProject), { id: "save" }),
      language,
      button(word("app-help"), showHelp, { id: "help" }),
    ];
    const skip = button(word("app-skip"), () => document.getElementById("download")?.focus(), { class: "skip" });
    const privacy = el("p", { class: "privacy" }, icon("lock"), word("app-private"));
    this.elements = [
      el(
        "header",
        {},
        skip,
        el("h1", { translate: "no" }, icon("cards"), "cardgen"),
        el("p", { class: "tagline" }, word("app-tagline")),
        privacy,
        el("div", { class: "tools" }, ...tools),
      ),
      el("main", {}, ...this.rail.elements, this.choices.element, this.stage.element),
    ];
  }

  /** @param {File} file */
  open(file) {
    this.stage.clearNews();
    openProject(file).catch((thrown) => this.stage.tell(thrown, word("app-bad-project")));
  }

  /** @param {DragEvent} event */
  drop({ dataTransfer, target }) {
    const files = [...(dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    const { name, type } = files[0];
    if (/\.(toml|zip)$/i.test(name)) return this.open(files[0]);
    const lists = document.querySelector(".choices > .fields [data-field=words]")
      ? ["words"]
      : ["roster", "words", "file"];
    const pictures = files.length > 1 || lists[0] === "words" ? ["pictures"] : ["back", "pictures"];
    const fields = /\.(ttf|otf|ttc)$/i.test(name) ? ["font"] : type.startsWith("image/") ? pictures : lists;
    const receiver = this.choices.receiver(target, fields);
    if (receiver) void receiver.take?.(files);
    else this.stage.tell(new Fault(ownFault(null, "app-file-unwanted", { name })));
  }
}
