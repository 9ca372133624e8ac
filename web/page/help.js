// What the page says about itself: the help, privacy and the credits.
import { showDialog } from "./dialog.js";
import { button, el } from "./dom.js";
import { unpacked } from "./packed.js";
import { word } from "./words.js";

/** @returns {void} */
export function showHelp() {
  const labels = {
    more: word("app-more"),
    guides: word("field-marks"),
    lines: word("value-marks-lines"),
    make: word("field-make"),
    calibration: word("value-make-calibration"),
    shift: word("field-back-offset"),
    fold: word("value-layout-fold"),
    save: word("app-save-project"),
  };
  /** @type {(topic: string, ...paragraphs: string[]) => HTMLElement[]} */
  const section = (topic, ...paragraphs) => [
    el("h3", {}, word(topic)),
    ...paragraphs.map((id) => el("p", {}, word(id, labels))),
  ];
  const sections = [
    section("app-help-size", "app-help-size-how"),
    section("app-help-sides", "app-help-sides-how"),
    section("app-help-cutting", "app-help-cutting-how"),
    section("app-help-privacy", "app-private-in-full", "app-help-privacy-how"),
  ];
  const region = { class: "help", tabindex: 0, role: "group", "aria-label": word("app-help") };
  showDialog(word("app-help"), "large", el("div", region, ...sections.flat()));
}

/** @returns {Promise<void>} */
async function showLicences() {
  const texts = el(
    "pre",
    { tabindex: 0, role: "group", "aria-label": word("app-licences"), lang: "en" },
    await unpacked(document.getElementById("licences")).text(),
  );
  showDialog(word("app-licences"), "large", el("p", {}, word("app-credits")), el("p", {}, word("app-licence")), texts);
}

/** @returns {HTMLElement} */
export function smallPrint() {
  return el(
    "div",
    { class: "small-print" },
    el("p", {}, word("app-private-in-full")),
    button(word("app-licences"), showLicences, { class: "link", id: "credits" }),
  );
}
