// Nothing that the user has typed or chosen is lost, wherever they go.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startHost } from "./browser.js";
import { copyOf, run, textOfPdf, unpack, userFile } from "./command.js";
import { KEPT, at, closeBrowser, open, until } from "./tab.js";

after(closeBrowser);

const CLASS = "Name,Known as,Tier\nAugusta King,Ada,3\nAlan Turing,Prof,1\nGrace Hoper,Admiral,\n";
/** Counted along the first trick's starting points, and on through the second's. */
const [CARDS, LESSON, MAGICIAN, WORDS, CHART, MATCH] = [1, 2, 3, 4, 5, 6];
const placeOf = (tab) =>
  tab.inPage(() => {
    const [trick, start] = [".tricks", ".starts"].map((row) =>
      [...document.querySelectorAll(`${row} button`)].findIndex((it) => it.ariaCurrent === "true"),
    );
    return 5 * trick + start + 1;
  });
async function goTo(tab, place) {
  const [trick, now] = [place, await placeOf(tab)].map((it) => (it >= MATCH ? 2 : 1));
  if (trick !== now) await tab.click(`.tricks button:nth-child(${trick})`);
  await tab.click(`.starts button:nth-child(${place - 5 * (trick - 1)})`);
}

test("a late arrival joins a class that came as a file, and Back undoes each step", async (t) => {
  const tab = await open(t, "make=pdf+answers");
  await tab.choose("roster", userFile("7b.csv", CLASS));
  await tab.type("#roster", "Zed Late\nAlan Turing");
  assert.deepEqual(await tab.texts(KEPT), ["Augusta King", "Alan Turing", "Grace Hoper", "Zed Late"]);
  assert.match(textOfPdf((await tab.download()).bytes), /Augusta King.*Zed Late/s);
  await tab.choose("roster", userFile("7c.txt", "Bo\n"));
  await tab.go(-2);
  assert.deepEqual([await tab.text("#roster"), (await tab.texts(KEPT)).length], ["", 3]);
});

test("corrections outlast another column, and messages cite the user's own file", async (t) => {
  const tab = await open(t, "make=pdf+answers");
  await tab.choose("roster", userFile("7b.csv", CLASS));
  await tab.click('[aria-label="Keep Augusta King"]');
  await tab.type('[aria-label="Row 4"]', "Grace Hopper");
  await tab.select("select[name=column]", "B");
  assert.deepEqual(await tab.texts(KEPT), ["Prof", "Admiral"]);
  await tab.select("select[name=column]", "");
  assert.deepEqual(await tab.texts(KEPT), ["Alan Turing", "Grace Hopper"]);
  await tab.select("select[name=level-column]", "C");
  assert.match(await tab.text(at("roster", ".warning")), /^Line 4: no level/);
  await tab.type('[aria-label="Row 4"]', "Grace ".repeat(40));
  assert.match(await tab.text("#roster-fault"), /7b\.csv: line 4/);
  assert.doesNotMatch(await tab.text("main"), /cardgen list/);
});

test("a row that is ticked back is named by its name alone", async (t) => {
  const tab = await open(t, "make=pdf+answers");
  await tab.choose("roster", copyOf("tests/data/lists/canvas-rows-a.csv", "canvas.csv"));
  await tab.click('[aria-label="Keep Points Possible"]');
  assert.equal((await tab.texts(KEPT))[0], "Points Possible");
  await tab.choose("roster", copyOf("tests/data/lists/filtered-rows-a.xlsx", "year.xlsx"));
  await tab.click('[aria-label="Keep Ben Okoro"]');
  assert.match(textOfPdf((await tab.download()).bytes), /Ada Quill.*Ben Okoro\n.*Cleo Marsh/s);
});

test("a link remembers its column of levels, and sets are asked about", async (t) => {
  const file = userFile("sets.csv", CLASS.replace("Tier", "Set"));
  const tab = await open(t, "make=pdf+worksheet");
  await tab.choose("roster", file);
  assert.equal(await tab.select("select[name=level-column]", "C"), "faulty");
  await tab.click("#roster-fault .fix", "top set");
  const other = await open(t, await tab.hash());
  await other.choose("roster", file);
  await other.matches("cardgen pdf worksheet --roster sets.csv --level-column Set --top-level 1");
});

test("a pupil's row reprints that pupil, who stays out of the address", async (t) => {
  const tab = await open(t, "make=pack+classroom");
  await tab.choose("roster", userFile("7b.csv", CLASS));
  await tab.select("select[name=level-column]", "C");
  await tab.click('[aria-label="Reprint only Alan Turing"]');
  await tab.matches("cardgen pack classroom --roster 7b.csv --level-column Tier --only 'Alan Turing'");
  assert.doesNotMatch(await tab.hash(), /Alan|only/);
  await tab.click(".choices > .fields [aria-label='Remove Alan Turing']");
  await tab.matches("cardgen pack classroom --roster 7b.csv --level-column Tier");
});

test("the class and the brand go with the user, to wherever they are wanted", async (t) => {
  const tab = await open(t);
  await tab.drop("header", "text/plain", userFile("7b.txt", "Ada\nAlan\n"));
  await goTo(tab, MAGICIAN);
  await tab.type("#byline", "Ms Oak");
  await goTo(tab, LESSON);
  assert.equal(await tab.text(".command code"), "cardgen pack classroom --byline 'Ms Oak' --roster 7b.txt");
  await goTo(tab, WORDS);
  assert.equal(await tab.text(".command code"), "cardgen pdf cards --theme animals");
  await tab.click(at("roster", ".use"), "7b.txt");
  await tab.matches("cardgen pdf --theme animals --roster 7b.txt");
});

test("a choice that a newer one rules out comes back when that goes", async (t) => {
  const tab = await open(t);
  await goTo(tab, WORDS);
  await tab.type("#words", "owl\nfox\nhen");
  await tab.click(at("theme", "[value=fruit]"));
  assert.equal(await tab.text(".command code"), "cardgen pdf cards --theme fruit");
  await tab.click(at("theme", '[value=""]'));
  assert.deepEqual(await tab.texts(KEPT), ["owl", "fox", "hen"]);
});

test("a saved project holds its lists as corrected, for another computer and for the command", async (t) => {
  const tab = await open(t, "make=pdf+worksheet");
  await tab.type("#words", "owl\nfox\nhen\nnewt");
  await tab.choose("roster", userFile("7b.csv", CLASS));
  await tab.select("select[name=level-column]", "C");
  await tab.click('[aria-label="Keep Alan Turing"]');
  await tab.choose("logo", copyOf("tests/data/pictures/display-p3.jpg", "badge.jpg"));
  const project = await tab.saved(() => tab.press("#save"));
  assert.match(await tab.text(".toast p"), /holds your pupils’ names/);
  const files = unpack(project);
  assert.deepEqual([...files.keys()], ["7b.csv", "badge.jpg", "project.toml", "words.csv"]);
  assert.doesNotMatch(String(files.get("7b.csv")), /Alan|Admiral/);

  const path = userFile("elsewhere/p.zip", project.bytes);
  await tab.matches("cardgen run elsewhere/p.zip");
  const other = await open(t);
  await other.choose("project", path);
  await other.matches("cardgen run elsewhere/p.zip");
  run("cardgen run elsewhere/p.zip --save theirs.zip && cmp theirs.zip elsewhere/p.zip");
});

test("a reload keeps lists and files, and a tab that is opened again has none", async (t) => {
  for (const address of [undefined, (await startHost()).address]) {
    const tab = await open(t, "make=pdf+worksheet", { address });
    await tab.choose("roster", userFile("7b.csv", CLASS));
    await tab.choose("logo", copyOf("tests/data/pictures/display-p3.jpg", "badge.jpg"));
    await tab.click('[aria-label="Keep Alan Turing"]');
    const preview = await tab.preview();
    await tab.reload();
    assert.deepEqual([await tab.texts(KEPT), await tab.preview()], [["Augusta King", "Grace Hoper"], preview]);
    await tab.go(-1);
    assert.equal((await tab.texts(KEPT)).length, 3);

    // As with "Reopen closed tab", the page starts afresh on the storage that it left.
    const here = tab.page.url();
    await tab.page.goto("about:blank");
    await tab.page.goto(here);
    assert.equal(await tab.settled(), "faulty");
    assert.deepEqual([await tab.texts(KEPT), await tab.inPage(() => sessionStorage.length)], [[], 0]);
  }
});

test("it asks before leaving only if a file is too large to keep, and has not been saved", async (t) => {
  const tab = await open(t, "make=pdf+worksheet");
  const asks = () => tab.inPage(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await tab.type("#roster", "Ada\nAlan");
  assert.equal(await asks(), false);
  const large = copyOf("tests/data/pictures/display-p3.jpg", "large.jpg");
  run("truncate --size 6MB large.jpg");
  await tab.choose("logo", large);
  assert.equal(await asks(), true);
  await tab.saved(() => tab.press("#save"));
  assert.equal(await asks(), false);
});

test("Back returns to a size that was half typed", async (t) => {
  const tab = await open(t, "make=pdf&scheme=prime");
  await tab.select("select#card-size", "*");
  await tab.type(at("card-size", "input"), "6x9");
  await tab.select("select#card-size", "poker");
  await tab.go(-1);
  assert.deepEqual([await tab.text(at("card-size", "input")), await tab.text(".news")], ["6x9", ""]);
  await tab.type(at("card-size", "input"), "2,5x3,5in");
  await tab.matches("cardgen pdf --scheme prime --card-size 2.5x3.5in");
});

test("Back closes the game and changes nothing else", async (t) => {
  const tab = await open(t, "", { screen: "phone" });
  await tab.click(at("scheme", "[value=prime]"));
  await tab.press("#play");
  await tab.find("dialog iframe");
  await tab.go(-1);
  await until(async () => !(await tab.has("dialog")));
  assert.match(await tab.text(".command code"), /prime/);

  await tab.press("#play");
  await tab.find("dialog iframe");
  await tab.press("dialog.large [aria-label=Close]");
  await tab.go(-1);
  await until(async () => (await tab.text(".command code")).includes("base4"));
});

test("suggestions are for the phrase as it stands", async (t) => {
  const tab = await open(t);
  await goTo(tab, MATCH);
  await tab.type("#phrase", "Happy b");
  await until(async () => (await tab.text(".suggestion")).split(" ").length === 2);
  await tab.page.keyboard.type("irthday dear Oliver");
  await until(async () => (await tab.text(".suggestion")).split(" ").length === 4);
});

test("the paper is the region's, whatever the language", async (t) => {
  for (const tag of ["es-MX", "en-CA", "fr-CA"]) {
    const inPage = `Object.defineProperty(navigator, "languages", { value: ["${tag}"] })`;
    const tab = await open(t, "", { inPage });
    await tab.matches(`cardgen pdf --scheme base4 --colour --lang ${tag}`);
    await tab.select("#language", "de");
    assert.equal(await tab.text("select#paper"), "letter");
  }
});

test("How many cards? asks for a range, and answers in the names of the tiles", async (t) => {
  const tab = await open(t);
  await goTo(tab, CHART);
  await tab.type("#max", "1 000");
  const row = (name) => tab.find(".answer tr", name).then((row) => row.evaluate((it) => it.cells[1].textContent));
  assert.deepEqual([await row("Binary"), await row("Lie detector")], ["10", "14"]);
  await tab.select("select#make", "chart");
  await tab.matches("cardgen pdf chart");
  await tab.select("select#make", "compare");
  assert.equal(await tab.text("#max"), "1 000");
});

test("a remark that the command makes is shown", async (t) => {
  const tab = await open(t, "make=pack+magician");
  await tab.choose("logo", copyOf("tests/data/pictures/display-p3.jpg", "badge.jpg"));
  const said = run("cardgen pack magician --logo badge.jpg 2>&1").match(/^envelope-cut: (.*)/m)[1];
  assert.ok((await tab.text(".warnings")).includes(said));
});

/** Each takes a random choice, does something on the screen, and notes in `given` what must then be kept. */
const MOVES = {
  async start(tab, given, pick) {
    // One press, and so one step: to the other trick's cards, or to another of the first trick's things.
    const others = [CARDS, LESSON, MAGICIAN, WORDS].filter((start) => start !== given.start);
    given.start = given.start === MATCH ? CARDS : pick(given.start === CARDS ? [...others, MATCH, MATCH] : others);
    await goTo(tab, given.start);
  },
  async language(tab, given, pick) {
    given.language = pick(["en-GB", "de", "fr"].filter((tag) => tag !== given.language));
    await tab.select("#language", given.language);
  },
  async paper(tab, given) {
    given.paper = given.paper === "letter" ? "legal" : "letter";
    await tab.select("select#paper", given.paper);
  },
  async title(tab, given, pick) {
    given.titles[given.start] = pick(["Keys", "Magic", "Spell"]) + given.titles[given.start];
    await tab.paste("#title", given.titles[given.start]);
  },
  async pupil(tab, given, pick) {
    if (given.start !== LESSON) return;
    const name = `${pick(["Ada", "Alan", "Emmy"])} ${"Abcdefghijklmnopqrstuvwxyz".slice(0, given.typed.length + 2)}`;
    given.typed.push(name);
    await tab.paste("#roster", given.typed.join("\n"));
  },
  async untick(tab, given, pick) {
    const kept = [...given.filed, ...given.typed].filter((name) => !given.unticked.includes(name));
    if (given.start !== LESSON || kept.length < 2) return;
    given.unticked.push(pick(kept));
    await tab.press(`.rows [type=checkbox][aria-label*="${given.unticked.at(-1)}"]`);
  },
  async words(tab, given) {
    if (given.start !== WORDS) return;
    given.words += given.words ? `\nnewt${"s".repeat(given.words.length % 7)}${given.words.length}` : "owl\nfox\nhen";
    await tab.paste("#words", given.words);
  },
};

async function assertKept(tab, given, trail) {
  const kept = [...given.filed, ...given.typed].filter((name) => !given.unticked.includes(name));
  const shown = {
    start: await placeOf(tab),
    language: await tab.inPage(() => document.documentElement.lang),
    paper: await tab.text("select#paper"),
    title: await tab.text("#title"),
    pupils: given.start === LESSON ? await tab.texts(at("roster", KEPT)) : kept,
    words: given.start === WORDS ? await tab.text("#words") : given.words,
  };
  const { start, language, paper, titles, words } = given;
  assert.deepEqual(shown, { start, language, paper, title: titles[start], pupils: kept, words }, trail.join(" "));
}

for (const seed of [1, 2, 3]) {
  test(`random walk ${seed} through the screens loses nothing`, async (t) => {
    let random = seed;
    const pick = (items) => items[Math.floor(((random = (random * 48271 + 11) % 2147483647) / 7) % items.length)];
    const tab = await open(t);
    await goTo(tab, LESSON);
    await tab.choose("roster", userFile("7b.txt", "Bo Li\nCy Fox\n"));
    const filed = ["Bo Li", "Cy Fox"];
    let given = {
      start: LESSON,
      language: "en-GB",
      paper: "a4",
      titles: Array(7).fill(""),
      words: "",
      filed,
      typed: [],
      unticked: [],
    };
    const [steps, trail, step] = [[], [], () => tab.inPage(() => history.state.step)];
    const note = async () => {
      const id = await step();
      if (steps.at(-1)?.id === id) steps.pop();
      steps.push({ id, given: structuredClone(given) });
    };
    await note();
    while (trail.length < 45) {
      const move = pick([...Object.keys(MOVES), "start", "pupil", "words", "back", "back", "reload"]);
      trail.push(move);
      if (move === "reload") await tab.reload();
      else if (move !== "back") await MOVES[move](tab, given, pick);
      else if (steps.length > 1) {
        steps.pop();
        given = structuredClone(steps.at(-1).given);
        await tab.go(-1);
      }
      await tab.settled();
      await note();
      await assertKept(tab, given, trail);
    }
    for (const start of [CARDS, LESSON, MAGICIAN, WORDS, MATCH]) {
      await goTo(tab, start);
      await assertKept(tab, { ...given, start }, trail);
    }
  });
}
