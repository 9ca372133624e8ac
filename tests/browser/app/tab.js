// The page, as a user works it.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PAGE, launch } from "./browser.js";
import { assertMadeBy, folder } from "./command.js";

export const SCREENS = {
  phone: { width: 360, height: 740 },
  chromebook: { width: 1366, height: 650 },
  desktop: { width: 1920, height: 1000 },
};
/** Only a test that is failing waits this long. */
const PATIENCE_MILLISECONDS = 90_000;

const downloads = join(folder, "downloads");
mkdirSync(downloads);
let launched;

/** Only a test that needs a browser of another kind calls this. */
export function startBrowser(more) {
  return (launched ??= launch(downloads, more));
}

export async function closeBrowser() {
  await (await launched)?.close();
  launched = undefined;
}

/** Asks until the answer is truthy, and gives it. */
export async function until(ask, what = String(ask)) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MILLISECONDS; await sleep(25)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** Runs in the page before its own script. It keeps what goes wrong, and each blob by its address. */
function watch(inWorkers) {
  Object.assign(window, { faults: [], blobs: new Map() });
  addEventListener("error", (event) => window.faults.push(event.message));
  addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => window.faults.push(`blocked ${event.blockedURI}`));
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const isAWorker = blob.type === "text/javascript" && inWorkers;
    const address = create(isAWorker ? new Blob([blob, `;(${inWorkers})()`], { type: blob.type }) : blob);
    window.blobs.set(address, blob);
    return address;
  };
}

/**
 * Opens the page in a new tab, which closes with the test. `inPage` and `inWorkers` are functions
 * to run there as each starts.
 */
export async function open(test, hash = "", { address, screen = "chromebook", inPage, inWorkers, waits = true } = {}) {
  const page = await (await startBrowser()).newPage();
  const tab = new Tab(page);
  test.after(async () => {
    if (page.isClosed()) return;
    const faults = await page.evaluate(() => window.faults);
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.setViewport(SCREENS[screen]);
  await page.evaluateOnNewDocument(watch, inWorkers ? String(inWorkers) : "");
  if (inPage) await page.evaluateOnNewDocument(inPage);
  await page.goto((address ?? pathToFileURL(PAGE).href) + (hash && `#${hash}`));
  if (waits) await tab.settled();
  return tab;
}

/** The boxes of the rows of a list that are ticked. */
export const KEPT = ".rows input:checked + input";

/** The selector of something in a field's control. */
export function at(field, selector = "") {
  return `[data-field="${field}"] ${selector}`;
}

class Tab {
  constructor(page) {
    this.page = page;
    this.inPage = page.evaluate.bind(page);
  }

  /** Gives the status that the preview comes to. */
  settled() {
    const status = () => document.querySelector("body[data-settled] .stage")?.dataset.status;
    return until(() => this.inPage(status), "the preview");
  }

  async ready() {
    assert.equal(await this.settled(), "ready", (await this.texts(".notice.fault")).join());
  }

  /** The text, or the value, of each such element that a user could unfold or scroll to. */
  texts(selector) {
    const read = (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((element) => !element.closest("[hidden]"))
        .map((element) => (element.matches("input, select, textarea") ? element.value : element.textContent));
    return this.inPage(read, selector);
  }

  async text(selector) {
    await until(() => this.has(selector), selector);
    return (await this.texts(selector))[0];
  }

  async has(selector) {
    return (await this.texts(selector)).length > 0;
  }

  /** The first such element that holds `text`, unfolded and in view. */
  async find(selector, text = "") {
    const reveal = (selector, text) => {
      const isIt = (element) => element.textContent.includes(text) && !element.closest("[hidden]");
      const element = [...document.querySelectorAll(selector)].find(isIt);
      if (!element?.matches("summary")) element?.closest("details")?.setAttribute("open", "");
      element?.scrollIntoView({ block: "center" });
      return element;
    };
    return until(
      async () => (await this.page.evaluateHandle(reveal, selector, text)).asElement(),
      `${selector} ${text}`,
    );
  }

  async press(selector, text) {
    await (await this.find(selector, text)).click();
  }

  async click(selector, text) {
    await this.press(selector, text);
    return this.settled();
  }

  /** Replaces what a box holds, key by key. */
  async type(selector, text) {
    await (await this.find(selector)).evaluate((box) => (box.focus(), box.select()));
    await (text ? this.page.keyboard.type(text) : this.page.keyboard.press("Backspace"));
    return this.settled();
  }

  /** The same, all at once. It does not wait for the preview. */
  async paste(selector, text) {
    const paste = (box, text) => (box.focus(), box.select(), document.execCommand("insertText", false, text));
    await (await this.find(selector)).evaluate(paste, text);
  }

  async select(selector, value) {
    assert.deepEqual(await (await this.find(selector)).select(value), [value]);
    return this.settled();
  }

  async choose(field, ...paths) {
    const input = await this.find(`input[type=file][name="${field}"]`);
    await input.evaluate(
      (input) => void (window.chosen = new Promise((done) => input.addEventListener("change", () => done()))),
    );
    await input.uploadFile(...paths);
    await this.inPage(() => window.chosen);
    return this.settled();
  }

  async drop(selector, type, ...paths) {
    const drop = (target, type, files) => {
      const dataTransfer = new DataTransfer();
      files.forEach(([name, bytes]) =>
        dataTransfer.items.add(new File([Uint8Array.fromBase64(bytes)], name, { type })),
      );
      target.dispatchEvent(
        Object.defineProperty(new Event("drop", { bubbles: true }), "dataTransfer", { value: dataTransfer }),
      );
    };
    await (
      await this.find(selector)
    ).evaluate(
      drop,
      type,
      paths.map((path) => [basename(path), readFileSync(path, "base64")]),
    );
    return this.settled();
  }

  /** Goes to a link, or Back or Forward by so many steps, within the page. */
  async go(where) {
    const go = (where) =>
      new Promise((done) => {
        addEventListener("popstate", () => done(), { once: true });
        if (typeof where === "number") history.go(where);
        else location.hash = where;
      });
    await this.inPage(go, where);
    return this.settled();
  }

  async reload() {
    await this.page.reload();
    return this.settled();
  }

  hash() {
    return this.inPage(() => location.hash.slice(1));
  }

  /** The bytes that an image or a frame shows. */
  async shownBy(selector) {
    const read = async (element) => new Uint8Array(await window.blobs.get(element.src).arrayBuffer()).toBase64();
    return Buffer.from(await (await this.find(selector)).evaluate(read), "base64");
  }

  preview() {
    return this.shownBy(".desk img");
  }

  /** The file that reaches the disk once `start` has run. */
  async saved(start) {
    readdirSync(downloads).forEach((name) => rmSync(join(downloads, name)));
    await start();
    const isWhole = (name) =>
      !/^\.|\.(crdownload|part)$/.test(name) && statSync(join(downloads, name), { throwIfNoEntry: false })?.size > 0;
    const whole = (names) => names.every(isWhole) && names[0];
    const name = await until(() => whole(readdirSync(downloads)), "a download");
    return { name, bytes: readFileSync(join(downloads, name)) };
  }

  download() {
    return this.saved(() => this.press("#download"));
  }

  /** Checks that Download gives the files that a command makes: by default, the one that the page shows. */
  async matches(line) {
    await this.ready();
    const download = await this.download();
    return { ...download, files: assertMadeBy(download, line ?? (await this.text(".command code"))) };
  }
}
