// Download, Print and Try it. Each plans afresh from the form, in a worker that can be stopped.
import { showDialog } from "./dialog.js";
import { blobAddress, button, el, saveFile } from "./dom.js";
import { Engine, Fault } from "./engine.js";
import { filesInUse, store } from "./store.js";
import { ownFault, word } from "./words.js";

/** Quicker work is over before a window could be read. */
const QUIET_MILLISECONDS = 400;
/** The fields that the playable page needs, to show the same deck. */
const FIELDS_OF_A_GAME = ["scheme", "colour", "max", "keys", "theme", "words", "pictures", "captions", "ink", "font", "lang", "pairs", "phrase"];

/**
 * @template Result
 * @param {(engine: Engine) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
async function withProgress(work) {
  const engine = new Engine();
  const bar = el("progress", { "aria-label": word("app-making") });
  engine.onpages = (value, max) => Object.assign(bar, { max, value });
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const timer = setTimeout(() => {
    dialog = showDialog(word("app-making"), "small", bar, button(word("app-cancel"), () => dialog?.close()));
    dialog.addEventListener("close", () => engine.stop());
  }, QUIET_MILLISECONDS);
  try {
    return await work(engine);
  } finally {
    clearTimeout(timer);
    dialog?.close();
    // Its memory, which may have grown large, goes with it.
    engine.stop();
  }
}

/** @returns {Promise<void>} */
export async function download() {
  /** @type {[Plan, Bytes]} */
  const [plan, bytes] = await withProgress((engine) => engine.make(store.settings, filesInUse(), ["download"]));
  saveFile(plan.download, bytes);
}

/**
 * Prints the PDF and not the preview, since only that is true to size.
 * @param {number} part
 * @returns {Promise<void>}
 */
export async function printPart(part) {
  /** @type {[Plan, Bytes]} */
  const [plan, pdf] = await withProgress((engine) => engine.make(store.settings, filesInUse(), ["pdf", part]));
  if (!navigator.pdfViewerEnabled) return saveFile(`${plan.parts[part].name}.pdf`, pdf);
  const src = blobAddress(pdf, "application/pdf");
  const startPrinting = () => {
    try {
      frame.contentWindow?.print();
    } catch {
      // Some browsers keep their PDF viewer out of a page's reach. It has a print button of its own.
    }
  };
  const frame = el("iframe", { src, title: word("app-the-pdf"), onload: startPrinting });
  const advice = el("p", {}, word("app-print-advice"), " ", el("a", { href: src, target: "_blank" }, word("app-open-pdf")));
  showDialog(word("app-print"), "large", advice, frame).addEventListener("close", () => URL.revokeObjectURL(src));
}

/**
 * Plays the game of the handout's web page, with the rest of that page hidden.
 * @returns {Promise<void>}
 */
export async function tryIt() {
  const isMatching = store.form?.make === "pack match";
  const range = store.form?.controls.find(({ name, offered, isSet }) => name === "max" && offered && !isSet)?.usual;
  // The column may be the class list's, which the game does not read.
  const isOfTheWords = store.settings.some(([name]) => name === "words") && !store.settings.some(([name]) => name === "roster");
  const kept = store.settings.filter(([name]) => FIELDS_OF_A_GAME.includes(name) || (isOfTheWords && ["column", "sheet", "encoding"].includes(name)));
  /** @type {Setting[]} */
  const settings = [["make", isMatching ? "pack match" : "html"], ...kept, ...(range ? [/** @type {Setting} */ (["max", range])] : [])];
  const html = await withProgress(async (engine) => {
    const { parts } = await engine.plan(settings, filesInUse());
    return /** @type {Promise<string>} */ (engine.call("html", parts.findIndex(({ name }) => name.endsWith("handout"))));
  });
  const page = new DOMParser().parseFromString(html, "text/html");
  const [game, script] = [page.getElementById("game"), page.querySelector("script")];
  if (!game || !script) throw new Fault(ownFault(null, "app-too-large-to-play"));
  // The game copies its cards from the page's figures, so they are hidden and not removed.
  page.querySelectorAll("article").forEach((article) => (article.hidden = true));
  page.querySelector("main")?.prepend(game);
  page.head.append(el("style", {}, GAME_STYLE));
  // This page's policy allows no script that is written inline, but its own.
  const src = blobAddress(script.textContent, "text/javascript");
  script.replaceWith(el("script", { src }));
  const frame = el("iframe", { title: word("app-try"), srcdoc: `<!DOCTYPE html>${page.documentElement.outerHTML}` });
  const dialog = showDialog(word("app-try"), "large", frame);
  frame.addEventListener("load", () => {
    frame.contentWindow?.addEventListener("keydown", (event) => event.key === "Escape" && dialog.close());
    frame.contentDocument?.querySelector("button")?.focus();
  });
  dialog.addEventListener("close", () => URL.revokeObjectURL(src));
}

const GAME_STYLE = `
  html { font-size: 1.0625rem; }
  main { display: grid; align-content: center; min-height: 100vh; padding: 0; }
  .game { min-width: 0; margin: 0; border: 0; text-align: center; }
  .game h2 { position: absolute; clip-path: inset(50%); }
  #card svg { height: calc(100vh - 13.5rem); min-height: 8rem; max-height: none; }
`;
