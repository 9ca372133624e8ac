// A lesson, from the pasted class to the photocopier and the projector.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { madeBy, userFile } from "./command.js";
import { closeBrowser, open, until } from "./tab.js";

after(closeBrowser);

test("each pupil's level and size are chosen on their row, and Print takes the whole class's paper", async (t) => {
  const inPage = () => Object.defineProperty(navigator, "pdfViewerEnabled", { value: false });
  const tab = await open(t, "make=pack+classroom", { inPage });
  await tab.type("#roster", "Ada King\nAlan Turing\nBo Li");
  await tab.select('[aria-label="Level for Ada King"]', "starter");
  await tab.select('[aria-label="Text size for Bo Li"]', "24");
  userFile("needs.csv", "Name,Level,Print\nAda King,1,\nAlan Turing,2,\nBo Li,2,24\n");
  const line = "cardgen pack classroom --roster needs.csv --level-column Level --text-size-column Print";
  await tab.reload();
  await tab.matches(line);
  assert.equal(await tab.text("#print"), "Print for the class");
  assert.deepEqual((await tab.saved(() => tab.press("#print"))).bytes, madeBy(line).get("to-print.pdf"));
  await tab.saved(() => tab.press(".link.save")).then(({ name, bytes }) => userFile(name, bytes));
  await tab.matches();
});

test("a column gives the sizes, and a row overrules it", async (t) => {
  const tab = await open(t, "make=pdf+worksheet");
  await tab.choose("roster", userFile("sizes.csv", "Name,Print\nAda King,large\nBo Li,22\n"));
  await tab.select("select[name=text-size-column]", "B");
  assert.deepEqual(await tab.texts(".rows .sizes"), ["18", "22"]);
  assert.match(await tab.hash(), /text-size-column=B/);
  await tab.matches("cardgen pdf worksheet --roster sizes.csv --text-size-column Print");
  await tab.select('[aria-label="Text size for Ada King"]', "");
  userFile("sizes.csv", "Name,Print\nAda King,\nBo Li,22\n");
  await tab.matches("cardgen pdf worksheet --roster sizes.csv --text-size-column Print");
});

test("Present runs the slides full screen, with their keys shown", async (t) => {
  const tab = await open(t, "make=pack+classroom&sets=2");
  assert.ok(!(await tab.has("#present")));
  await tab.press("[role=tab]", "Slides");
  await tab.press("#present");
  assert.match(await tab.text(".framed p"), /Space: next/);
  const shown = () => {
    const page = document.querySelector(".framed iframe").contentDocument;
    return [...page.querySelectorAll(".slide")].findIndex((slide) => slide.matches(".is-shown")) + 1;
  };
  await until(() => tab.inPage(shown));
  await until(() => tab.inPage(() => document.fullscreenElement?.matches(".framed")));
  await tab.page.keyboard.press("End");
  await until(async () => (await tab.inPage(shown)) > 30);
  await tab.inPage(() => document.exitFullscreen());
  await until(async () => !(await tab.has("dialog")));
});
