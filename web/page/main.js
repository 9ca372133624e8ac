// Starts the page, and joins the address, the store and the screen.
import { readAddress, writeAddress } from "./address.js";
import { App } from "./app.js";
import { helper, loadEngine } from "./engine.js";
import { STARTS, settingsLeft, settingsOf, startThatSuits } from "./starts.js";
import { listeners, previewer, store, submit, underWay } from "./store.js";
import { speech, word } from "./words.js";

/** @type {App} */
let app;
let currentStart = STARTS[0];

/**
 * @param {readonly string[]} tags The first that the engine has a language for is used.
 * @returns {Promise<void>}
 */
async function build(tags) {
  await helper.call("speak", tags);
  Object.assign(speech, await helper.ask("words"));
  const older = app?.elements ?? [document.getElementById("waiting")];
  app = new App((tag) => void underWay(switchLanguage(tag)));
  older.forEach((element) => element?.remove());
  document.body.prepend(...app.elements);
  document.documentElement.lang = speech.language;
  document.title = word("app-title");
}

/**
 * @param {string} tag
 * @returns {Promise<void>}
 */
async function switchLanguage(tag) {
  await build([tag]);
  settingsLeft.clear();
  submit({ changes: [["lang", tag]] });
  document.getElementById("language")?.focus();
}

/** @returns {Promise<void>} */
async function followAddress() {
  app.stage.clearNews();
  const settings = await readAddress().catch((thrown) => app.stage.tell(thrown, word("app-bad-link")));
  // Nothing is carried back to an address that has no choices.
  submit({ settings: settings ?? settingsOf(STARTS[0], []), changes: [], isFromAddress: true });
}

listeners.form = (form, { settings, changes, isFromAddress, start }) => {
  if (settings) store.objections.clear();
  if (settings || changes.some(([name]) => name === "make")) currentStart = start ?? startThatSuits(form);
  settingsLeft.set(currentStart, form.settings);
  const isTyped = document.activeElement?.matches("input[type=text], textarea");
  if (!isFromAddress) writeAddress(form, isTyped ? (changes[0]?.[0] ?? "") : "");
  app.rail.mark(currentStart);
  app.choices.update(form, currentStart, settings !== undefined);
};
listeners.plan = (plan) => app.stage.show(plan);
listeners.status = () => app.stage.showStatus(app.choices.showFault(store.fault));

try {
  await loadEngine();
  // Both workers start at once.
  void previewer.call("speak", [speech.language]);
  const linked = new URLSearchParams(location.hash.slice(1)).getAll("lang");
  // As one piece of work, so that the thumbnails wait for the first preview.
  await underWay(build([...linked, ...navigator.languages]).then(followAddress));
  addEventListener("popstate", () => void underWay(followAddress()));
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    app.drop(event);
  });
} catch (thrown) {
  document.getElementById("cannot-start")?.removeAttribute("hidden");
  throw thrown;
}
