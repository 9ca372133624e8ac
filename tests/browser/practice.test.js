// The visitor is the magician.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cardgen, folder, open, press } from "./support.js";

function withList(entries) {
  writeFileSync(join(folder, "list.txt"), entries.join("\n"));
  return cardgen("html", "--words", "list.txt")[0];
}

/** Starts a turn at which the page thinks of these, each given as its place and the last place. */
async function deal(page, ...picks) {
  await page.evaluate((picks) => {
    const draws = picks.map(([place, last]) => (place - 0.5) / last);
    Math.random = () => draws.shift() ?? 0;
    for (const id of ["restart", "practise"]) document.getElementById(id).click();
  }, picks);
}

/** Marks each answer to one secret as right, wrong, or not understood, which costs no turn. */
async function assertMarks(page, pick, expected) {
  await deal(page, pick);
  const marks = await page.evaluate((answers) => {
    const byId = (id) => document.getElementById(id);
    return answers.map((answer) => {
      byId("guess").value = answer;
      byId("attempt").requestSubmit();
      if (!byId("attempt").hidden) return [answer, byId("puzzled").textContent ? "puzzled" : "silent"];
      const mark = byId("verdict").textContent.endsWith("!") ? "right" : "wrong";
      byId("undo").click();
      return [answer, mark];
    });
  }, Object.values(expected).flat());
  assert.deepEqual(marks, Object.entries(expected).flatMap(([mark, answers]) => answers.map((answer) => [answer, mark])));
}

test("a visitor who adds the keys is right", async () => {
  const { page, check } = await open(cardgen("html")[0]);
  for (const slip of [0, 1]) {
    await press(page, "Let me be the magician");
    if (slip === 0) await check();
    const yeses = await page.locator("#dealt li:has(strong) [role=img]").evaluateAll((cards) => cards.map((card) => card.ariaLabel));
    const sum = yeses.reduce((total, card) => total + Number(card.match(/\d+/)[0]), 0);
    await page.getByLabel("Your answer", { exact: true }).fill(String(sum + slip));
    await page.keyboard.press("Enter");
    assert.match(await page.locator("#verdict").textContent(), slip ? /^Not this time/ : /Well done/);
    await press(page, "Play again");
  }
  await assertMarks(page, [7, 63], {
    right: ["7th", "07", " 7 ", "7.", "Seven", "the 7th", "７"],
    wrong: ["8", "63"],
    puzzled: ["0", "64", "7,000", "", " ", "7.5", "-7", "7x", "3 + 4"],
  });
});

test("an entry may be typed with an article, and the numbered list is to hand", async () => {
  const { page, check } = await open(cardgen("html", "--theme", "animals")[0]);
  await deal(page, [1, 15]);
  await press(page, "Numbered list");
  const listed = await page.locator("#numbered li:visible bdi").allTextContents();
  await check();
  const place = listed.indexOf("fish") + 1;
  await assertMarks(page, [place, 15], { right: ["a fish", "The Fish!", "🐟"], wrong: ["an owl"], puzzled: [String(place), "a", "fsh"] });
  for (const [name, verdict] of [["owl", /^Not this time/], ["fish", /^Yes/]]) {
    await deal(page, [place, 15]);
    await press(page, "Numbered list");
    await page.locator("#numbered button", { hasText: name }).click({ delay: 600 });
    assert.match(await page.locator("#verdict").textContent(), verdict);
  }
});

for (const [lang, queen, seven, ace, puzzled] of [
  ["en-GB", ["Q of hearts", "Q♥", "qh", "the queen ♥️", "Q ♡", "Q❤️", "hearts queen", "a Q of heart"], ["7H", "7 of hearts", "seven♥"], ["A♥", "a of hearts", "ah", "1 hearts"], ["Q", "♥", "11♥", "Q of cups", "Q♥♠"]],
  ["de", ["Herz Dame", "Herzdame", "D♥", "Herz-D", "die Herz Königin"], ["Herz 7", "Herz7", "7♥"], ["Herz As", "A♥"], ["7K"]],
  ["es", ["Q de corazones", "dama de corazón", "Q♥"], ["el 7 de corazones", "7♥"], ["A♥", "as ♥"], ["7 de copas"]],
  ["fr", ["D♥", "dame de coeur", "la D de cœur", "reine de coeurs"], ["7 de coeur", "un 7 cœur"], ["1♥", "A♥", "l’as coeur"], ["7c"]],
  ["it", ["Q di cuori", "regina di cuori", "Q♥"], ["il 7 di cuori", "7 cuori"], ["l'asso cuori", "A♥"], ["7 di coppe"]],
  ["pl", ["D♥", "D kier", "królowa kier"], ["7 kier", "siedem kier", "siodemka ♥", "7 kiery"], ["A kier", "as♥"], ["7k"]],
  ["pt-BR", ["Q de copas", "a rainha de copas", "Q♥"], ["7 de copas", "7 copas"], ["A♥", "as de copas", "A de copas", "as ♥"], ["7 de"]],
]) {
  test(`a playing card may be typed as a player writes it in ${lang}`, async () => {
    const { page } = await open(cardgen("html", "--theme", "playing-cards", "--lang", lang)[0]);
    await assertMarks(page, [25, 52], { right: queen, wrong: [...seven, "10♠"], puzzled });
    await assertMarks(page, [20, 52], { right: seven, wrong: ["7♦"] });
    await assertMarks(page, [14, 52], { right: ace });
  });
}

test("accents and articles count only where they tell entries apart", async () => {
  const { page } = await open(withList(["São Paulo", "Łódź", "papa", "papá", "The Hague", "C++", "C#"]));
  await assertMarks(page, [1, 7], { right: ["Sao Paulo", "sao-paulo", "Sa\u0303o  Paulo"], wrong: ["Lodz"] });
  await assertMarks(page, [4, 7], { right: ["Papá"], wrong: ["papa"] });
  await assertMarks(page, [5, 7], { right: ["hague"] });
  await assertMarks(page, [7, 7], { right: ["c#"], wrong: ["c++"] });
});

test("in a list of numbers, an entry's place is not an answer", async () => {
  const { page } = await open(withList(["10", "20", "2", "1.5"]));
  await assertMarks(page, [2, 4], { right: ["20", "020"], wrong: ["2"] });
  await assertMarks(page, [4, 4], { right: ["1.5"], puzzled: ["4", "15"] });
});

test("another language's articles, ordinals and spellings need only its catalogue", async () => {
  const file = withList(["éléphant", "Löwe", "7"]);
  const english = readFileSync(join(folder, file), "utf8");
  const foreign = english.replace('lang="en-GB"', 'lang="de"').replace("a,an,the", "l,der,un").replace("st,nd,rd,th", "e,ème,o");
  writeFileSync(join(folder, file), foreign);
  const { page } = await open(file);
  await assertMarks(page, [1, 3], { right: ["l’elephant", "L'éléphant", "un éléphant"], puzzled: ["the éléphant"] });
  await assertMarks(page, [2, 3], { right: ["der Loewe", "Lowe"] });
  await assertMarks(page, [3, 3], { right: ["7ème", "7e", "7.º", "7°", "7."], puzzled: ["7th"] });
});

test("birthday practice deals the month too, and never 31 February", async () => {
  const { page } = await open(cardgen("html", "--theme", "birthday")[0]);
  await deal(page, [31, 31], [2, 12], [7, 31], [3, 12]);
  assert.deepEqual(await page.locator("#dealt li").allTextContents(), "yes yes yes no no yes yes no no".split(" "));
  for (const [month, verdict] of [["April", /^Not this time.* 7 March/], ["March", /^Yes.* 7 March/]]) {
    await page.locator("#month").selectOption(month);
    await page.getByLabel("Day", { exact: true }).fill("7th");
    await page.keyboard.press("Enter");
    assert.match(await page.locator("#verdict").textContent(), verdict);
    await press(page, "Go back");
  }
});

test("a day that no month has, or not that month, costs no turn", async () => {
  const { page } = await open(cardgen("html", "--theme", "birthday")[0]);
  await deal(page, [7, 31], [3, 12]);
  await page.locator("#month").selectOption("April");
  for (const [day, said] of [["45", "Type a number from 1 to 31."], ["31", "That month has no such day."]]) {
    await page.getByLabel("Day", { exact: true }).fill(day);
    await page.keyboard.press("Enter");
    assert.equal(await page.locator("#puzzled:visible").textContent(), said);
  }
});

test("the first of a month is written as each language writes it", async () => {
  const firsts = { "en-GB": "1 April", "en-US": "April 1", de: "1. April", es: "1 de abril", fr: "1er avril", it: "1º aprile", pl: "1 kwietnia", "pt-BR": "1º de abril" };
  for (const [lang, date] of Object.entries(firsts)) {
    const { page } = await open(cardgen("html", "--theme", "birthday", "--lang", lang)[0]);
    await deal(page, [1, 31], [4, 12]);
    await page.locator("#guess").fill("1");
    await page.keyboard.press("Enter");
    assert.equal(await page.locator("#reveal").textContent(), date);
  }
});
