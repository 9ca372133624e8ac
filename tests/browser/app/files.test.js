// Files that only a browser can make sense of, and those that once crashed its engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "./browser.js";
import { copyOf, textOfPdf, userFile } from "./command.js";
import { KEPT, closeBrowser, open } from "./tab.js";

after(closeBrowser);

test("the browser draws names in other scripts, and they can still be read out", async (t) => {
  const tab = await open(t, "make=pack+classroom");
  await tab.paste("#roster", "王小明\nمريم أحمد\nAda King\nप्रिया Shah");
  await tab.ready();
  await tab.click("[role=tab]", "Marking");
  await tab.go("make=pdf+worksheet&roster=your-file");
  const text = textOfPdf((await tab.download()).bytes);
  for (const name of ["王小明", "Ada King", "प्रिया"]) assert.ok(text.includes(name), name);
  await tab.paste("#roster", "Ada King\nBo \u{31350}");
  assert.equal(await tab.settled(), "faulty");
  assert.match(await tab.text("#roster-fault"), /Bo .*no font has/);
});

test("one class is picked from a year's list in a document", async (t) => {
  const tab = await open(t, "make=pdf+worksheet");
  await tab.choose("roster", copyOf("tests/data/lists/table.docx", "year.docx"));
  await tab.select("select[name=where]", "C=7A");
  assert.deepEqual(await tab.texts(KEPT), ["Ada Quill", "Zoë Marsh"]);
  assert.doesNotMatch(await tab.hash(), /7A/);
  await tab.matches("cardgen pdf worksheet --roster year.docx --where Class=7a");
  await tab.matches();
});

test("a damaged workbook is refused, and the engine lives", async (t) => {
  const tab = await open(t, "make=pdf+worksheet");
  const bytes = readFileSync(join(ROOT, "tests/data/lists/two-classes.xls"));
  bytes.set([0xff, 0xff], bytes.lastIndexOf(Buffer.from([0xfd, 0, 10, 0])) + 2);
  assert.equal(await tab.choose("roster", userFile("bad.xls", bytes)), "faulty");
  assert.match(await tab.text("#roster-fault"), /damaged/);
});

test("a picture that only the browser can decode is taken, and one that it cannot is named", async (t) => {
  const tab = await open(t, "make=pdf+worksheet");
  assert.equal(await tab.choose("logo", copyOf("tests/data/pictures/red.avif", "badge.avif")), "ready");
  assert.match(String(await tab.preview()), /<image/);
  assert.equal(await tab.choose("logo", userFile("photo.heic", "\0\0\0\x18ftypheic\0\0\0\0")), "faulty");
  assert.match(await tab.text("#logo-fault"), /HEIC/);
});
