// Print, with nothing standing in: Chromium's own dialogue saves the pages to a file. It needs a display.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { startHost } from "../app/browser.js";
import { folder, madeBy, userFile } from "../app/command.js";
import { closeBrowser, open, startBrowser, until } from "../app/tab.js";

const printed = join(folder, "printed");
mkdirSync(printed);
const destination = { id: "Save as PDF", origin: "local", account: "" };
const appState = JSON.stringify({ version: 2, recentDestinations: [destination] });
const preferences = {
  savefile: { default_directory: printed },
  printing: { print_preview_sticky_settings: { appState } },
};
userFile("profile/Default/Preferences", JSON.stringify(preferences));
// The argument has the dialogue press its own button.
await startBrowser({ headless: false, userDataDir: join(folder, "profile"), args: ["--kiosk-printing"] });
after(closeBrowser);

/** Each page's size, and each word with its place. */
function layoutOf(pdf) {
  const words = execFileSync("pdftotext", ["-bbox", "-", "-"], { input: pdf, encoding: "utf8", maxBuffer: 1e8 });
  return words.slice(words.indexOf("<doc>"));
}

async function print(tab) {
  readdirSync(printed).forEach((name) => rmSync(join(printed, name)));
  await tab.press("#print");
  const whole = (name) => [readFileSync(join(printed, name))].find((bytes) => bytes.subarray(-9).includes("%%EOF"));
  return until(() => readdirSync(printed).map(whole)[0], "the printed file");
}

test("the sheet that it opens on prints as one page of A4, at true size", async (t) => {
  const layout = layoutOf(await print(await open(t, "", { address: (await startHost()).address })));
  assert.deepEqual(layout.match(/(?<=<page )width="\d+|(?<=<page [^>]*)height="\d+/g), ['width="595', 'height="841']);
  assert.ok(layout === layoutOf([...madeBy("cardgen pdf --scheme base4 --colour").values()][0]));
});

test("a lesson prints every page of the class's paper, on Letter", async (t) => {
  const tab = await open(t, "make=pack+classroom&sets=4&paper=letter", { address: (await startHost()).address });
  const layout = layoutOf(await print(tab));
  assert.ok(layout.match(/<page /g).length > 8 && layout.includes('width="612.000000" height="792.000000"'));
  assert.ok(layout === layoutOf(madeBy("cardgen pack classroom --sets 4 --paper letter").get("to-print.pdf")));
});
