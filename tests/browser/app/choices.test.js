// The form, the preview and the game.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { madeBy, run } from "./command.js";
import { at, closeBrowser, open, until } from "./tab.js";

after(closeBrowser);

const fieldsOf = (tab) =>
  tab.inPage(() => [...document.querySelectorAll("[data-field]")].map((box) => box.dataset.field));

test("every option of the command has a control, or is part of one", async (t) => {
  // These say where files go, or belong to the rail, the scheme's pictures or a list that has been given.
  const elsewhere = ["help", "output", "out-dir", "save", "quiet", "colour", "column", "sheet", "encoding"];
  elsewhere.push("trick", "where", "level-column", "text-size-column", "top-level", "only");
  const tab = await open(t);
  const shown = new Set(elsewhere);
  const options = new Set();
  for (const hash of [
    "make=pdf&back=pattern&order=shuffled",
    "make=png&pictures=photos",
    "make=svg",
    "make=pack+classroom&roster=class.csv",
    "make=pack+magician",
    "make=pack+match",
    "make=pdf&scheme=remainders",
    "make=pdf&trick=piles",
    "make=pdf&trick=force",
    "make=pdf&trick=stack",
    "make=compare",
    "make=match+suggest",
  ]) {
    await tab.go(hash);
    (await fieldsOf(tab)).forEach((field) => shown.add(field));
    const help = run(`cardgen ${new URLSearchParams(hash).get("make")} --help`);
    [...help.matchAll(/^ +(?:-\w, )?--([a-z-]+)/gm)].forEach(([, option]) => options.add(option));
    const words = await tab.texts(":is(.label, .about, .tick, summary, option, .tile)");
    assert.deepEqual(
      words.filter((text) => /--[a-z]/.test(text)),
      [],
    );
  }
  assert.ok(options.size > 35);
  assert.deepEqual(
    [...options].filter((option) => !shown.has(option)),
    [],
  );
});

test("only the choices that apply are shown, and most are folded away", async (t) => {
  const tab = await open(t);
  assert.ok((await tab.texts(".choices > .fields > .field")).length <= 6);
  assert.ok(!(await tab.has("details[open]")));
  assert.ok((await tab.has(at("gap"))) && !(await tab.has(at("phrase"))));
  await tab.type("#gap", "3mm");
  await tab.select("select#layout", "single");
  assert.ok(!(await tab.has(at("gap"))));
  await tab.matches("cardgen pdf --scheme base4 --colour --layout single");
});

test("each kind of control reaches the download", async (t) => {
  const tab = await open(t, "make=pack+magician");
  await tab.type("#max", "20");
  await tab.click(at("ink", "[value=black]"));
  await tab.select("select#card-size", "*");
  await tab.type(at("card-size", "input"), "60x90mm");
  await tab.click(at("format", "[value=svg]"));
  await tab.click(at("order", "[value=shuffled]"));
  await tab.click(at("seed", "button"));
  await tab.matches(
    "cardgen pack magician --max 20 --ink black --card-size 60x90mm --format pdf,svg --order shuffled --seed 2",
  );
  await tab.go("make=svg");
  await tab.click("#cut");
  await tab.matches("cardgen svg --cut");
});

test("every picture is drawn, each unlike the others of its field, and picks its value", async (t) => {
  const tab = await open(t, "make=pdf");
  await until(async () => !(await tab.has(".thumbnail:not([src])")), "the thumbnails");
  const drawings = (selector) =>
    Promise.all([...document.querySelectorAll(selector)].map(({ src }) => window.blobs.get(src).text()));
  const fields = await tab.inPage(() =>
    [...document.querySelectorAll(".field:has(.tiles)")].map((box) => box.dataset.field),
  );
  assert.ok(fields.includes("scheme") && fields.length > 1);
  for (const selector of [".tricks img", ".starts img", ...fields.map((field) => at(field, "img"))]) {
    const all = await tab.inPage(drawings, selector);
    assert.equal(new Set(all).size, all.length, selector);
  }
  for (const field of fields) {
    const value = (await tab.texts(at(field, "input:not(:checked)")))[0];
    await tab.click(at(field, `[value="${value}"]`));
    assert.equal(new URLSearchParams(await tab.hash()).get(field), value);
  }
});

test("a starting point is found as it was left, until it is started again", async (t) => {
  const tab = await open(t);
  await tab.select("select#paper", "letter");
  await tab.click(".starts button", "A lesson");
  await tab.type("#title", "Keys");
  await tab.click(".starts button", "How many");
  await tab.click(".starts button", "A lesson");
  assert.deepEqual([await tab.text("#title"), await tab.text("select#paper")], ["Keys", "letter"]);
  await tab.click("#again");
  await tab.matches("cardgen pack classroom --paper letter");
});

test("a pack has a tab for each part, pages to turn, and zoom", async (t) => {
  const tab = await open(t, "make=pack+classroom&sets=2");
  const pdfs = [...madeBy("cardgen pack classroom --sets 2").keys()].filter((name) => name.endsWith(".pdf"));
  assert.equal(new Set(await tab.texts("[role=tab]")).size, pdfs.length);
  const pages = [...madeBy("cardgen svg worksheet --sets 2").values()];
  await tab.press("[role=tab]", "Worksheets");
  await until(async () => (await tab.preview()).equals(pages[0]));
  await tab.press('[aria-label="Next page"]');
  await until(async () => (await tab.preview()).equals(pages[1]));
  assert.equal(await tab.text(".pager [role=status]"), `Page 2 of ${pages.length}`);
  await tab.type("#sets", "3");
  assert.match(await tab.text(".pager [role=status]"), /^Page 2 of/);

  const width = () => tab.inPage(() => document.querySelector(".desk img").width);
  const whole = await width();
  await tab.press('[aria-label="Zoom in"]');
  assert.ok((await width()) > 1.4 * whole);
});

test("an error is shown at its control, over a stale preview, and its button mends it", async (t) => {
  const tab = await open(t, "make=pdf&back=pattern");
  const good = await tab.preview();
  assert.equal(await tab.select("select#key", "hidden"), "faulty");
  assert.ok(await tab.has("#key[aria-invalid=true][aria-describedby~=key-fault]"));
  assert.doesNotMatch(await tab.text("#key-fault .notice"), /--/);
  assert.match(await tab.text(".banner"), /out of date/);
  assert.deepEqual(await tab.preview(), good);

  await tab.inPage(() => document.querySelectorAll("details").forEach((fold) => (fold.open = false)));
  await tab.press("#download[aria-disabled=true]");
  await until(() => tab.has("details[open] [data-field=key]:focus"));
  assert.ok(!(await tab.has(".toast p")));

  await tab.click("#key-fault .fix");
  assert.ok(!(await tab.has(".notice.fault, [aria-invalid=true]")));
  await tab.matches("cardgen pdf --key hidden --back marked");
});

test("a warning is shown beside the preview", async (t) => {
  const tab = await open(t, "make=pdf");
  await tab.type("#margin", "1mm");
  assert.match(await tab.text(".warnings"), /edge/);
});

test("a phrase is checked as it is typed, and a suggestion works", async (t) => {
  const tab = await open(t, "make=pack+match&pairs=5");
  assert.equal(await tab.type("#phrase", "last two cards pair"), "faulty");
  assert.match(
    await until(async () => (await tab.texts(".steps .fails")).find((text) => text.startsWith("pair"))),
    /Letters: 4, not/,
  );
  await tab.type("#phrase", "last two cards match");
  await until(async () => (await tab.texts(".steps .works")).length === 4);
  await tab.type("#guest", "Imogen");
  await tab.click(".suggestion", "Imogen");
  assert.match(await tab.text("#phrase"), /Imogen/);
  await tab.matches();
});

/** Runs a function on the game's own document. */
async function inGame(tab, act, secret = "") {
  const game = `document.querySelector("dialog iframe")?.contentDocument`;
  await until(() => tab.inPage(`${game}?.querySelector("#game:not([hidden])") != null`));
  return tab.inPage(`(${act})(${game}, "${secret}")`);
}

test("Try it finds a secret from the cards of the deck in the form", async (t) => {
  const play = (game, secret) => {
    game.getElementById("start").click();
    let cards = 0;
    for (; !game.querySelector("[data-step=ask]").hidden; cards++) {
      const label = game.querySelector("#card [aria-label]").ariaLabel;
      const entries = label.slice(label.indexOf(". ")).split(/[,.:] ?/);
      game.querySelector(`[data-group="${entries.includes(secret) ? 0 : -1}"]`).click();
    }
    return [cards, game.getElementById("verdict").textContent];
  };
  const tab = await open(t);
  for (const [hash, secret, count] of [
    ["make=pdf&max=100&back=marked", "97", 7],
    [
      "make=pack+classroom&level=starter",
      "11",
      Math.log2(1 + Number(run("cardgen pdf --level starter").match(/-1-(\d+)-/)[1])),
    ],
    ["make=pdf&theme=months", "March", 4],
  ]) {
    await tab.go(hash);
    await tab.press("#play");
    const [cards, verdict] = await inGame(tab, play, secret);
    assert.ok(cards === count && verdict.includes(secret), `${cards} cards: ${verdict}`);
    await tab.press("dialog [aria-label=Close]");
  }
});

test("Try it plays the matching trick", async (t) => {
  const tab = await open(t, "make=pack+match&pairs=3&format=svg");
  await tab.press("#play");
  const play = (game) => {
    game.getElementById("split").click();
    for (let letter = 0; !game.querySelector("[data-step=spell]").hidden; letter++)
      game.getElementById(letter % 3 ? "left" : "right").click();
    game.getElementById("turn").click();
    const { textContent, dataset } = game.getElementById("verdict");
    return [textContent === dataset.match, game.getElementById("aside").children.length];
  };
  assert.deepEqual(await inGame(tab, play), [true, 2]);
});

test("it follows the browser's language, and has a switch", async (t) => {
  const inPage = () => Object.defineProperty(navigator, "languages", { value: ["tlh", "en-US"] });
  const tab = await open(t, "", { inPage });
  assert.equal(await tab.inPage(() => document.documentElement.lang), "en-US");
  await tab.matches("cardgen pdf --scheme base4 --colour --lang en-US");
  await tab.click(".starts button", "A lesson");
  assert.match(await tab.text(".lead"), /student/);
  await tab.type("#roster", "Ada\nAlan");
  await tab.select("#language", "en-GB");
  assert.match(await tab.text(".lead"), /pupil/);
  assert.deepEqual(await tab.texts(".rows [type=text]"), ["Ada", "Alan"]);
  assert.equal(await tab.text("select#paper"), "a4");
});

test("every word comes from the catalogue", async (t) => {
  // This language puts accents on all that it says.
  const tab = await open(t, "make=pack+classroom&lang=en-XA");
  await tab.type("#roster", "Zoë\nÉa");
  const plainWords = () => {
    const all = [...document.querySelectorAll("header *, main *")].filter((one) => !one.closest("[translate=no]"));
    const own = (one) => [...one.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
    return all
      .flatMap((one) => [...own(one), one.ariaLabel, one.alt])
      .filter((text) => /^[ -~]*[a-z]{4}[ -~]*$/.test(text ?? ""));
  };
  const languages = await tab.texts("#language option, #lang option");
  assert.deepEqual(
    (await tab.inPage(plainWords)).filter((text) => !languages.includes(text)),
    [],
  );
});
