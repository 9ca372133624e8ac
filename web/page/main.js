// Starts the page, and joins the address, the store and the screen.
import { addressOf, readAddress } from "./address.js";
import { App } from "./app.js";
import { helper, loadEngine } from "./engine.js";
import { offerToInstall } from "./install.js";
import { withOpened } from "./opening.js";
import { recallAfterReload, storeForReload } from "./reload.js";
import { allStarts } from "./starts.js";
import { firstState } from "./state.js";
import { adoptStep, followBrowser, pastStates, showAddress } from "./steps.js";
import { listeners, previewer, settled, show, store, underWay } from "./store.js";
import { speech, word } from "./words.js";

/** @type {App} */
let app;
/** @type {string | undefined} Letter, if that is the paper of the browser's region. */
let localPaper;

/**
 * @param {readonly string[]} tags The first that the engine has a language for is used.
 * @returns {Promise<void>}
 */
async function build(tags) {
  await helper.call("speak", tags);
  Object.assign(speech, await helper.ask("words"));
  const [older, focused] = [document.querySelectorAll("body > :is(header, main)"), document.activeElement?.id];
  app = new App();
  older.forEach((element) => element.remove());
  document.body.prepend(...app.elements);
  document.documentElement.lang = speech.language;
  document.title = word("app-title");
  if (focused) document.getElementById(focused)?.focus();
}

/** @returns {Promise<void>} */
async function followHistory() {
  const known = followBrowser();
  // Back has only closed a dialog.
  if (known === store.state && store.form) return;
  app.stage.clearNews();
  if (known) return show(known, true);
  let state = store.state;
  try {
    const opened = await readAddress();
    const usual = localPaper && state.own.paper?.texts[0] === localPaper ? ["paper"] : [];
    state = opened ? withOpened(state, opened, {}, usual) : { ...state, start: allStarts()[0].name };
  } catch (thrown) {
    app.stage.tell(thrown, word("app-bad-link"));
  }
  adoptStep(state);
  show(state, true);
}

/** @returns {Promise<void>} */
async function begin() {
  recallAfterReload();
  const recalled = pastStates.get(history.state?.step)?.speech;
  const linked = new URLSearchParams(location.hash.slice(1)).getAll("lang");
  await build(recalled ? [recalled] : [...linked, ...navigator.languages]);
  // Many browsers end their list with en-US, wherever they are.
  const regional = navigator.languages.find((tag) => tag.startsWith(`${navigator.languages[0].split("-")[0]}-`)) ?? "";
  const [local, usual] = await Promise.all([regional, speech.language].map((tag) => helper.call("paper", tag)));
  localPaper = local === "letter" && usual !== local ? local : undefined;
  store.state = firstState(speech.language, localPaper);
  await followHistory();
}

listeners.speech = async (tag) => (tag === speech.language ? undefined : build([tag]));
listeners.form = (form, isNew) => {
  showAddress(addressOf(form, store.job, store.reviews));
  app.rail.mark(store.state.start);
  app.choices.update(form, isNew);
};
listeners.glance = () => app.stage.preview.glance();
listeners.plan = (plan) => app.stage.show(plan);
listeners.status = () => app.stage.showStatus(app.choices.showFault(store.fault));

try {
  await loadEngine();
  // Both workers start at once.
  void previewer.call("speak", [speech.language]);
  // As one piece of work, so that the thumbnails wait for the first preview.
  await underWay(begin());
  void settled().then(offerToInstall);
  addEventListener("popstate", () => void underWay(followHistory()));
  // A hidden tab may be put to sleep without another word.
  document.addEventListener("visibilitychange", () => document.hidden && storeForReload(store.state));
  addEventListener("pagehide", () => storeForReload(store.state));
  addEventListener("beforeunload", (event) => {
    if (!storeForReload(store.state) && store.saved !== store.state && pastStates.size > 1) event.preventDefault();
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    app.drop(event);
  });
} catch (thrown) {
  document.getElementById("cannot-start")?.removeAttribute("hidden");
  throw thrown;
}
