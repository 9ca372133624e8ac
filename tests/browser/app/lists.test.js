// Class lists, word lists and other files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "./browser.js";
import { copyOf, run, textOfPdf, userFile } from "./command.js";
import { KEPT, at, closeBrowser, open } from "./tab.js";

after(closeBrowser);

const worksheets = async (tab) => textOfPdf((await tab.download()).bytes);

test("the school exports that the command reads are read alike", async (t) => {
  const tab = await open(t, "make=pdf+answers");
  const cases = JSON.parse(readFileSync(join(ROOT, "tests/data/lists/cases.json")));
  const rosters = cases.filter(({ options, entries }) => options === "--as roster" && entries);
  assert.ok(rosters.length > 10);
  for (const { file, entries } of rosters) {
    await tab.choose("roster", copyOf(`tests/data/lists/${file}`, file));
    assert.deepEqual(await tab.texts(KEPT), entries, file);
  }
});

test("rows can be unticked, corrected and brought back, and stay so as more are typed", async (t) => {
  const tab = await open(t, "make=pdf+worksheet");
  await tab.type("#roster", "Name\nAda Kign\nAlan Turing\nGrace Hopper");
  assert.deepEqual(await tab.texts(KEPT), ["Ada Kign", "Alan Turing", "Grace Hopper"]);
  assert.match(await tab.text(".rows small"), /heading/i);
  await tab.type('[aria-label="Row 2"]', `Ada "Total", King`);
  await tab.click('[aria-label="Keep Alan Turing"]');
  await tab.click('[aria-label="Keep Name"]');
  await (await tab.find("#roster")).evaluate((box) => (box.focus(), box.setSelectionRange(999, 999)));
  await tab.page.keyboard.type("\nEmmy Noether");
  await tab.ready();
  const names = ["Name", `Ada "Total", King`, "Grace Hopper", "Emmy Noether"];
  assert.deepEqual(await tab.texts(KEPT), names);

  const { name, bytes } = await tab.saved(() => tab.press(".save"));
  userFile(name, bytes);
  assert.deepEqual(
    JSON.parse(run(`cardgen read ${name} --json`)).entries.map(({ text }) => text),
    names,
  );
  await tab.matches();
});

test("a column can be picked, and Back does not lose it", async (t) => {
  const tab = await open(t, "make=pdf+worksheet");
  await tab.drop("header", "text/csv", userFile("7b.csv", "Name,Known as\nAugusta King,Ada\nAlan Turing,Prof\n"));
  await tab.select("select[name=column]", "B");
  assert.deepEqual(await tab.texts(KEPT), ["Ada", "Prof"]);
  await tab.click(at("ink", "[value=black]"));
  await tab.go(-1);
  await tab.matches("cardgen pdf worksheet --roster 7b.csv --column B");
});

test("a list that cannot be read says why at its control, with buttons and a box that mend it", async (t) => {
  const tab = await open(t, "make=pdf&theme=fruit");
  const capitals = userFile("capitals.csv", "Country,Capital\nFrance,Paris\nPeru,Lima\nMali,Bamako\n");
  assert.equal(await tab.choose("words", capitals), "faulty");
  assert.match(await tab.text("#words-fault"), /which column/);
  assert.equal(await tab.type(at("words", "input[name=column]"), "Town\n"), "faulty");
  assert.match(await tab.text("#words-fault"), /no column “Town”/);
  await tab.click("#words-fault .fix", "Capital");
  await tab.matches("cardgen pdf --words capitals.csv --column B");

  assert.equal(await tab.choose("words", userFile("letter.pdf", "%PDF-1.7\n")), "faulty");
  await tab.click("#words-fault .fix", "Do without it");
  await tab.matches("cardgen pdf --theme fruit");
});

test("an encoding that was guessed can be put right", async (t) => {
  const tab = await open(t, "make=pdf+worksheet");
  await tab.choose("roster", userFile("old.txt", Buffer.from("Ma\xb3gorzata\nAda\n", "latin1")));
  assert.match((await tab.texts(at("roster", ".warning"))).join(), /not in Unicode/);
  assert.equal(await tab.text(".warnings"), "");
  assert.equal(await tab.type("input[name=encoding]", "polish\n"), "faulty");
  await tab.type("input[name=encoding]", "windows-1250\n");
  assert.match(await worksheets(tab), /Małgorzata/);
});

test("a column with no list has a control of its own, where its error is", async (t) => {
  const tab = await open(t, "make=pdf&column=Name");
  await tab.click("#column-fault .fix");
  await tab.matches("cardgen pdf");
});

test("words and a class list are each read in their own way", async (t) => {
  const tab = await open(t, "make=pdf+worksheet");
  const both = userFile("both.csv", "Name,Word,Other\nAda,owl,red\nAlan,fox,green\nEmmy,hen,blue\nGrace,newt,pink\n");
  await tab.choose("roster", both);
  await tab.choose("words", both);
  await tab.type(at("words", "input[name=column]"), "Other\n");
  const text = await worksheets(tab);
  assert.ok(text.includes("Emmy") && text.includes("green") && !text.includes("newt"));
});

test("a user's text stays text", async (t) => {
  const markup = `<img src=x onerror="window.faults.push('ran')">{name}$&`;
  const tab = await open(t, new URLSearchParams({ make: "pdf worksheet", title: markup }).toString());
  assert.equal(await tab.text("#title"), markup);
  await tab.choose("roster", userFile("<b>{line}.txt", `Ada\n${markup}\n`));
  assert.deepEqual(await tab.texts(KEPT), ["Ada", markup]);
  assert.equal(await tab.text(".chips bdi"), "<b>{line}.txt");
  await tab.type("#max", "<img src=x>");
  assert.match(await tab.text("#max-fault"), /<img src=x>/);
  assert.ok(!(await tab.has("img[src=x]")));
});

test("a long list is shown a part at a time, and one over the limit is refused", async (t) => {
  const tab = await open(t, "make=pdf");
  const names = (count) =>
    userFile("year.txt", Array.from({ length: count }, (_, index) => `Pupil n${index}`).join("\n"));
  await tab.choose("roster", names(450));
  assert.equal((await tab.texts(KEPT)).length, 200);
  await tab.press("button", "Show more rows");
  assert.equal((await tab.texts(KEPT)).length, 400);
  assert.equal(await tab.choose("roster", names(10_001)), "faulty");
  assert.match(await tab.text("#roster-fault"), /10,000/);
});

test("a file that is damaged, too large or unwanted gets a message", async (t) => {
  const tab = await open(t, "make=pdf");
  assert.equal(await tab.choose("font", userFile("bad.ttf", "not a font")), "faulty");
  assert.match(await tab.text("#font-fault"), /^bad\.ttf/);
  await tab.click(at("font", ".chips button"));
  await tab.ready();

  run("truncate --size 501MB huge.png");
  assert.equal(await tab.choose("pictures", join(userFile("x", ""), "../huge.png")), "faulty");
  assert.match(await tab.text("#pictures-fault"), /more than 500 MB/);
  await tab.click("#pictures-fault .fix");
  await tab.ready();

  await tab.go("make=pdf+chart");
  await tab.drop("header", "text/plain", userFile("class.txt", "Ada\n"));
  assert.match(await tab.text(".news"), /Nothing here takes class\.txt/);
});

test("a column of levels stays with its pupils when the list is corrected", async (t) => {
  const tab = await open(t, "make=pdf+worksheet");
  await tab.choose("roster", userFile("mixed.csv", "Name,Form,Tier\nAda,7B,3\nAlan,7B,1\nBo,7B,\nEmy,7B,support\n"));
  await tab.select("select[name=level-column]", "C");
  await tab.matches("cardgen pdf worksheet --roster mixed.csv --level-column Tier");
  await tab.click('[aria-label="Keep Alan"]');
  await tab.type('[aria-label="Row 5"]', "Emmy");
  userFile("mixed.csv", "Name,Tier\nAda,3\nBo,\nEmmy,1\n");
  await tab.matches("cardgen pdf worksheet --roster mixed.csv --level-column Tier");
  assert.equal(await tab.select("select[name=level-column]", "B"), "faulty");
  assert.match(await tab.text("#roster-fault"), /7B.* is not a level/);
});
