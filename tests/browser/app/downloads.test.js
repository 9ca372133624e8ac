// What the page gives is what the command gives, byte for byte.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startHost } from "./browser.js";
import { copyOf, madeBy, run, textOfPdf, userFile } from "./command.js";
import { at, closeBrowser, open } from "./tab.js";

after(closeBrowser);

const only = (files) => [...files.values()][0];
const valuesOf = (tab, selector) =>
  tab.inPage((all) => [...document.querySelectorAll(all)].map((one) => one.value), selector);

test("it opens on the colour cards, from a file and from a static host", async (t) => {
  for (const address of [undefined, (await startHost()).address]) {
    const tab = await open(t, "", { address });
    assert.deepEqual(await tab.preview(), only(madeBy("cardgen svg --scheme base4 --colour")));
    const { name } = await tab.matches("cardgen pdf --scheme base4 --colour");
    assert.equal(name, "base4-colour-1-63-cards.pdf");
    assert.match(await tab.text(".toast p"), /cards\.pdf is in your downloads/);
  }
});

test("every scheme that has a picture, and another base", async (t) => {
  const tab = await open(t);
  const schemes = await valuesOf(tab, at("scheme", "input"));
  assert.ok(schemes.length >= 7);
  for (const scheme of schemes) {
    await tab.click(at("scheme", `[value="${scheme}"]`));
    await tab.matches(`cardgen pdf --scheme ${scheme}`);
  }
  await tab.click(at("scheme", "[value=base3]"));
  await tab.select("#base", "base10");
  await tab.matches("cardgen pdf --scheme base10");
});

test("every starting point gives what its command does", async (t) => {
  const tab = await open(t);
  const names = new Set();
  const tricks = await tab.texts(".tricks button");
  assert.deepEqual(tricks, run("cardgen list tricks").match(/(?<= {2})\S.*/g));
  for (const trick of tricks) {
    await tab.click(".tricks button", trick);
    for (const title of await tab.texts(".starts button")) {
      await tab.click(".starts button", title);
      assert.equal(await tab.text(".choices h2"), title);
      // An answer is not a file that the command writes.
      names.add((await ((await tab.has(".answer")) ? tab.download() : tab.matches())).name);
    }
  }
  assert.equal(names.size, 20);
});

test("the packs, as zips", async (t) => {
  const tab = await open(t);
  for (const [hash, line] of [
    [
      "make=pack+classroom&scheme=fibonacci&sets=3&level=starter",
      "classroom --scheme fibonacci --sets 3 --level starter",
    ],
    ["make=pack+magician&scheme=window&lang=en-US", "magician --scheme window --lang en-US"],
    ["make=pack+match&lang=de", "match --lang de"],
    ["make=pack+match&pairs=4&format=svg,png,html&dpi=40", "match --pairs 4 --format svg,png,html --dpi 40"],
  ]) {
    await tab.go(hash);
    assert.match((await tab.matches(`cardgen pack ${line}`)).name, /\.zip$/);
  }
});

test("every part that the command lists is in the menu, and every format", async (t) => {
  const tab = await open(t, "make=pdf");
  const parts = run("cardgen list parts").match(/^[a-z-]+(?= |$)/gm);
  assert.ok(parts.includes("handout"));
  for (const part of parts) {
    for (const trick of ["Last two", "lucky total"]) {
      if (!(await valuesOf(tab, "select#make option")).includes(part)) await tab.click(".tricks button", trick);
    }
    // A part may need more than the defaults, and must then offer it.
    if ((await tab.select("select#make", part)) === "faulty") await tab.click(".fault .fix");
    assert.ok((await tab.text(".command code")).startsWith(`cardgen pdf ${part}`));
    await tab.matches();
    await tab.go("make=pdf");
  }
  await tab.select("select#make", "handout");
  const formats = await valuesOf(tab, "#make-format option");
  assert.ok(formats.length >= 4);
  for (const format of formats) {
    await tab.select("#make-format", format);
    await tab.matches(`cardgen ${format} handout`);
  }
});

test("a sheet of a workbook", async (t) => {
  const tab = await open(t, "make=pack+classroom");
  for (const name of ["two-classes.ods", "two-classes.xls"]) {
    await tab.choose("roster", copyOf(`tests/data/lists/${name}`, name));
    await tab.click(at("roster", ".fix:nth-of-type(2)"));
    const sheet = await tab.text(at("roster", "select[name=sheet]"));
    await tab.matches(`cardgen pack classroom --roster ${name} --sheet '${sheet}'`);
  }
});

test("pictures, one of which is then replaced and another removed", async (t) => {
  const tab = await open(t);
  const screenshot = userFile("pictures/b.png", only(madeBy("cardgen png --theme fruit --dpi 30")));
  const photos = ["cmyk", "display-p3", "ycck"].map((name) =>
    copyOf(`tests/data/pictures/${name}.jpg`, `pictures/${name}.jpg`),
  );
  await tab.click(".starts button", "pictures");
  await tab.choose("pictures", screenshot, ...photos);
  await tab.matches("cardgen pdf --pictures pictures");

  // The preview remembers decoded pictures, and must not show the older one.
  const older = await tab.preview();
  await tab.choose("pictures", copyOf("tests/data/pictures/display-p3.jpg", "pictures/cmyk.jpg"));
  assert.ok(!older.equals(await tab.preview()));
  assert.ok(only(madeBy("cardgen svg --pictures pictures")).equals(await tab.preview()));
  await tab.matches("cardgen pdf --pictures pictures");

  await tab.click(at("pictures", '[aria-label="Remove b.png"]'));
  run("rm pictures/b.png");
  await tab.matches("cardgen pdf --pictures pictures");
});

test("a font, and a picture for the backs", async (t) => {
  const tab = await open(t, "make=pack+magician");
  await tab.drop("header", "font/ttf", copyOf("fonts/SourceSans3-It.ttf", "own.ttf"));
  await tab.select("select#back", "*");
  await tab.choose("back", copyOf("tests/data/pictures/display-p3.jpg", "my back.jpg"));
  await tab.type("#title", `-Zoë's "best"`);
  await tab.matches(`cardgen pack magician --font own.ttf --back 'my back.jpg' --title="-Zoë's \\"best\\""`);
  await tab.matches();
});

test("a download that is asked for in the same instant as a change has that change", async (t) => {
  const tab = await open(t, "make=pdf+worksheet");
  const rush = () => {
    const box = Object.assign(document.getElementById("roster"), { value: "Ada King\nAlan Turing" });
    box.dispatchEvent(new Event("input"));
    document.getElementById("download").click();
  };
  assert.match(textOfPdf((await tab.saved(() => tab.inPage(rush))).bytes), /Alan Turing/);
});

test("Print shows the part's own PDF, and asks the browser to print it", async (t) => {
  const inPage = () => {
    Object.defineProperty(navigator, "pdfViewerEnabled", { value: true });
    const contentWindow = { print: () => (document.body.dataset.printed = "") };
    Object.defineProperty(HTMLIFrameElement.prototype, "contentWindow", { value: contentWindow });
  };
  const tab = await open(t, "make=pack+classroom&sets=2", { inPage });
  await tab.press("[role=tab]", "Answers");
  await tab.press("#print");
  assert.deepEqual(await tab.shownBy("dialog iframe"), madeBy("cardgen pack classroom --sets 2").get("answers.pdf"));
  assert.equal(await tab.text("[data-printed] dialog h2"), "Print: Answers");
});

test("a browser that cannot print a PDF in a frame is given the whole of it", async (t) => {
  const touched = { pdfViewerEnabled: true, maxTouchPoints: 5 };
  for (const browser of [
    { pdfViewerEnabled: false },
    { ...touched, userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 CriOS/131" },
    { ...touched, userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.1" },
  ]) {
    const inPage = `Object.entries(${JSON.stringify(browser)})
      .forEach(([name, value]) => Object.defineProperty(navigator, name, { value }))`;
    const tab = await open(t, "make=png&sets=3", { inPage });
    assert.deepEqual((await tab.saved(() => tab.press("#print"))).bytes, only(madeBy("cardgen pdf --sets 3")));
    assert.match(await tab.text(".toast p"), /print it at actual size/);
  }
});

test("a prop set in each look, with a logo, a name and a link", async (t) => {
  const tab = await open(t, "make=pack+magician");
  const star =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3" fill="red"/></svg>';
  await tab.choose("logo", userFile("logo.svg", star));
  await tab.type("#byline", "Zoë|0123");
  await tab.type("#link", "https://example.org");
  for (const look of await valuesOf(tab, at("look", "input"))) {
    await tab.click(at("look", `[value=${look}]`));
    await tab.matches(
      `cardgen pack magician --look ${look} --logo logo.svg --byline 'Zoë|0123' --link https://example.org`,
    );
  }
});

test("a lesson at several levels in large print, and one on the other trick", async (t) => {
  const tab = await open(t, "make=pack+classroom&sets=2");
  await tab.click(at("level", "[value=starter]"));
  await tab.type("#text-size", "16pt");
  await tab.select("select#text-font", "*");
  await tab.choose("text-font", copyOf("fonts/SourceSans3-It.ttf", "text.ttf"));
  await tab.matches("cardgen pack classroom --sets 2 --level starter,core --text-size 16pt --text-font text.ttf");
  const tabs = await tab.texts("[role=tab]");
  assert.deepEqual([...new Set(tabs)], tabs);

  await tab.go("make=pack+classroom&sets=2&scheme=prime");
  await tab.click(".tricks button", "Last two");
  await tab.paste("#sets", "2");
  assert.ok((await tab.has(at("phrase"))) && !(await tab.has(at("scheme"))));
  await tab.matches("cardgen pack classroom --sets 2 --trick match");
});
