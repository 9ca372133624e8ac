// Links, Back and project files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { startHost } from "./browser.js";
import { copyOf, run, userFile } from "./command.js";
import { at, closeBrowser, open } from "./tab.js";

after(closeBrowser);

const USUAL = "cardgen pdf --scheme base4 --colour";

test("the links of version 1 open", async (t) => {
  const lines = readFileSync(new URL("links.txt", import.meta.url), "utf8").match(/^[^#\n].*/gm);
  assert.ok(lines.length >= 7);
  const tab = await open(t);
  for (const [hash, line] of lines.map((line) => line.split("\t"))) {
    await tab.go(hash);
    await tab.matches(`cardgen ${line}`);
  }
});

test("the address follows the form, and Back, Forward and reload follow the address", async (t) => {
  for (const address of [undefined, (await startHost()).address]) {
    const tab = await open(t, "", { address });
    await tab.click(at("ink", "[value=black]"));
    await tab.type("#title", "Year 7 & 8");
    assert.equal(await tab.hash(), "make=pdf&scheme=base4&colour=true&ink=black&title=Year+7+%26+8");
    const preview = await tab.preview();
    await tab.go(-1);
    assert.deepEqual([await tab.text("#title"), await tab.text(at("ink", ":checked"))], ["", "black"]);
    await tab.go(-1);
    await tab.matches(USUAL);
    await tab.go(2);
    await tab.page.reload();
    await tab.ready();
    assert.deepEqual([await tab.text("#title"), await tab.preview()], ["Year 7 & 8", preview]);
  }
});

test("a bad link gets a message, and changes nothing", async (t) => {
  const tab = await open(t, "make=pdf&shceme=prime");
  assert.match(await tab.text(".news"), /could not be opened.*shceme.*scheme/s);
  await tab.matches(USUAL);
  for (const [hash, message] of [
    ["version=2&make=pdf", /version/],
    ["make=origami", /origami/],
    ["make=pdf&max=many", /many/],
    ["make=pdf&max=1&max=2", /twice/],
    ["scheme=prime", /make/],
    ["%E0%A4%A", /could not be opened/],
    ["__proto__=1&make=pdf", /__proto__/],
    [`make=pdf&title=${"a".repeat(50_000)}`, /too long/],
  ]) {
    assert.equal(await tab.go(hash), "ready");
    assert.match(await tab.text(".news"), message);
  }
  await tab.go("make=pdf");
  assert.equal(await tab.text(".news"), "");
});

test("a link that is well formed but cannot be made opens with its fault", async (t) => {
  const tab = await open(t, "make=pdf&theme=fruit&max=9");
  await tab.click("#max-fault .fix");
  await tab.matches("cardgen pdf --theme fruit");
  await tab.go("make=play");
  assert.match(await tab.text("#make-fault"), /Only the command/);
});

test("a project with no files is saved as the command saves it, and the command runs it", async (t) => {
  const tab = await open(t, "make=pack+classroom&scheme=prime&level=starter");
  const { name, bytes } = await tab.saved(() => tab.press("#save"));
  run("cardgen pack classroom --scheme prime --level starter --save theirs.toml");
  assert.equal(String(bytes), run("cat theirs.toml"));
  userFile(name, bytes);
  await tab.matches(`cardgen run ${name}`);
});

test("the projects of version 1 open, and ask for their files", async (t) => {
  const needed = {
    roster: userFile("lists/class.csv", "Tutor,Name\nMs Oak,Ada\nMs Oak,Alan\n"),
    words: userFile("lists/words.txt", "owl\nfox\nhen\n"),
    font: copyOf("fonts/SourceSans3-It.ttf", "own.ttf"),
  };
  const tab = await open(t);
  for (const [project, field] of [["lesson", "roster"], ["match"], ["props", "font"], ["typed", "words"]]) {
    await tab.choose("project", copyOf(`tests/data/projects/1-${project}.toml`, "project.toml"));
    if (field) {
      assert.match(await tab.text(`#${field}-fault`), /This needs \S+\.(csv|txt|ttf)/);
      await tab.choose(field, needed[field]);
    }
    await tab.matches("cardgen run project.toml");
  }
});

test("a project's column waits for the list that it belongs to", async (t) => {
  const project = 'make = "pdf worksheet"\nwords = "w.txt"\nroster = "c.csv"\ncolumn = "Known as"\nout-dir = "x"\n';
  const tab = await open(t);
  await tab.drop("header", "", userFile("two.toml", project));
  await tab.choose("words", userFile("w.txt", "owl\nfox\nhen\nnewt\n"));
  await tab.choose("roster", userFile("c.csv", "Name,Known as\nAugusta King,Ada\nAlan Turing,Prof\n"));
  await tab.matches("cardgen run two.toml");
});

test("a bad project says where it is wrong, and changes nothing", async (t) => {
  const tab = await open(t, "make=pdf&scheme=prime");
  await tab.choose("project", userFile("bad.toml", 'make = "pdf"\ntitle = “Hello”\n'));
  assert.match(await tab.text(".news"), /bad\.toml.*line 2/s);
  await tab.matches("cardgen pdf --scheme prime");
});
