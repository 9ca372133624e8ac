// The page reads a mind, and plays the matching trick.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cardgen, folder, open, press } from "./support.js";

const game = (options, screen) => open(cardgen("html", ...options.split(" ").filter(Boolean))[0], screen);
const matching = (pairs, screen) => open(cardgen("pack", "match", "--pairs", String(pairs), "--format", "html").at(-1), screen);
const textOf = async (page, selector) => (await page.locator(selector).textContent()).replaceAll("\u00a0", " ").replaceAll("\ufe0e", "");
const given = (page) => page.locator("#given span").allTextContents();

/** What a spectator would say, going only by what a screen reader is told about the card. */
function replyFor(description, secret) {
  const holder = description.split(". ").slice(1).find((part) => part.replace(/^.*: |\.$/g, "").split(", ").includes(secret));
  if (!holder) return "No";
  return holder.includes(": ") ? `Yes: ${holder.split(": ")[0].toLowerCase()}` : "Yes";
}

async function answerAll(page, reply) {
  await press(page, "Read my mind");
  const described = () => page.evaluate(() => document.querySelector("[data-step=ask]:not([hidden]) #card svg")?.ariaLabel);
  for (let card = 0, description; (description = await described()); card++) {
    await page.locator(`#replies button:text-is("${reply(description, card)}")`).press("Enter");
  }
  return textOf(page, "#verdict");
}

const SUM = "The keys of the cards that hold it give the answer:";
for (const [options, secret, working, named = secret] of [
  ["--scheme binary", "45", `${SUM} 1 + 4 + 8 + 32 = 45`],
  ["--scheme base4 --colour", "39", `${SUM} 3 × 1 + 1 × 4 + 2 × 16 = 39`],
  ["--scheme prime", "84", `${SUM} 3 × 4 × 7 = 84`],
  ["--scheme window", "38", `${SUM} 2 + 4 + 32 = 38`],
  ["--level starter", "13", `${SUM} 1 + 4 + 8 = 13`],
  ["--theme animals", "penguin", `${SUM} 2 + 4 + 8 = 14 → penguin`, "the penguin"],
]) {
  test(`the page reads a mind with ${options}, and keeps its working back`, async () => {
    const { page, check } = await game(options);
    assert.equal(await answerAll(page, (card) => replyFor(card, secret)), `You are thinking of ${named}.`);
    assert.ok(await page.locator("#working").isHidden());
    await page.getByText("Show the working").press("Enter");
    assert.ok(await page.locator("#working").isVisible());
    assert.equal(await textOf(page, "#working"), working);
    await check();
  });
}

test("one key, and none, are explained in words", async () => {
  const { page } = await game("--scheme prime --max 6");
  for (const [secret, working] of [
    ["2", "Only one key counts, so that key is the answer: 2."],
    ["1", "Only one choice is on none of the cards, so that is the answer: 1."],
  ]) {
    assert.equal(await answerAll(page, (card) => replyFor(card, secret)), `You are thinking of ${secret}.`);
    assert.equal(await textOf(page, "#working"), working);
    await press(page, "Play again");
  }
});

test("the working puts a lie right before it adds, and says why check cards are left out", async () => {
  const checks = "Cards with a single suit only catch the lie, and have no key to add.";
  const { page } = await game("--scheme hamming");
  for (const [lie, righted] of [[2, "That no was the lie, so its card counts as a yes. "], [5, "That yes was the lie, so its card counts as a no. "], [-1, ""]]) {
    await answerAll(page, (card, index) => ((replyFor(card, "11") === "Yes") !== (index === lie) ? "Yes" : "No"));
    assert.deepEqual(await page.locator("#working p").allTextContents(), [righted + checks, `${SUM} 1 + 2 + 8 = 11`]);
    await press(page, "Play again");
  }
});

test("no language's working speaks of the cards that got a yes", async () => {
  for (const [lang, yes] of Object.entries({ de: "Ja", es: "sí", fr: "oui", it: "sì", pl: "tak", "pt-BR": "sim" })) {
    const { page } = await game(`--scheme hamming --lang ${lang}`);
    assert.ok(!(await page.locator("#working").getAttribute("data-sum")).includes(yes), lang);
    assert.ok((await page.locator("#working").getAttribute("data-false-no")).includes(yes), lang);
  }
});

test("the page shows the card that was lied about, and the odd suits", async () => {
  const { page, check } = await game("--scheme hamming");
  for (const [lie, suits] of ["♠", "♥", "♠ ♥", "♣", "♠ ♣", "♥ ♣", "♠ ♥ ♣"].entries()) {
    let liedAbout;
    const reply = (card, index) => {
      if (index === lie) liedAbout = card;
      return (replyFor(card, "11") === "Yes") !== (index === lie) ? "Yes" : "No";
    };
    assert.equal(await answerAll(page, reply), "You are thinking of 11.");
    assert.match(await textOf(page, "#lie"), new RegExp(`^The lie was about the card marked ${suits}\\. .* except ${suits}\\.$`));
    assert.equal(await page.locator("#evidence [role=img]:visible").getAttribute("aria-label"), liedAbout);
    if (lie === 0) await check();
    await press(page, "Play again");
  }
});

test("a birthday is a date that some year has", async () => {
  const { page } = await game("--theme birthday");
  for (const [day, month, verdict] of [
    ["29", "February", /^Your birthday is on 29 February\.$/],
    ["31", "February", /a date that no year has/],
  ]) {
    assert.match(await answerAll(page, (card, index) => replyFor(card, index < 5 ? day : month)), verdict);
    await press(page, "Play again");
  }
});

test("impossible answers are called so, and laid out to be checked", async () => {
  const { page } = await game("--scheme fibonacci --max 12");
  assert.match(await answerAll(page, (_, index) => (index < 2 ? "Yes" : "No")), /fit nothing/);
  assert.deepEqual(await page.locator("#evidence li:visible").allTextContents(), ["yes", "yes", "no", "no", "no"]);
});

test("a double tap or a held key gives one answer, and any answer can be taken back", async () => {
  const { page } = await game("--max 15", { hasTouch: true });
  await press(page, "Read my mind");
  const { x, y } = await page.getByRole("button", { name: "Yes" }).boundingBox();
  await page.waitForTimeout(550);
  await Promise.all([0, 1].map(() => page.touchscreen.tap(x + 20, y + 20)));
  assert.deepEqual(await given(page), ["Card 1: yes"]);
  for (const act of ["down", "down", "up"]) await page.keyboard[act]("n");
  assert.deepEqual(await given(page), ["Card 1: yes", "Card 2: no"]);
  await page.waitForTimeout(550);
  await page.getByRole("button", { name: "Yes" }).dblclick();
  await page.keyboard.press("n");
  assert.equal(await textOf(page, "#verdict"), "You are thinking of 5.");
  await page.getByRole("button", { name: "Go back" }).click();
  await page.keyboard.press("y");
  assert.equal(await textOf(page, "#verdict"), "You are thinking of 13.");
  await press(page, "Go back");
  await press(page, "Start again");
  await press(page, "Read my mind");
  assert.deepEqual([await given(page), await textOf(page, "#question")], [[], "Card 1 of 4. Is your number here?"]);
});

test("each colour's button has the colour and the shape of that answer", async () => {
  const { page, check } = await game("--scheme base4 --colour --max 15");
  await press(page, "Read my mind");
  const buttons = await page.locator("#replies button:has(svg)").evaluateAll((all) =>
    all.map((button) => {
      const [shape, probe] = [button.querySelector("path"), document.createElement("i")];
      probe.style.color = shape.getAttribute("fill");
      const onCard = [...document.querySelectorAll("#card use")].map((use) => document.querySelector(use.href.baseVal).outerHTML);
      const agrees = probe.style.color === getComputedStyle(button).borderColor && onCard.join().includes(shape.getAttribute("fill"));
      return { agrees, colour: probe.style.color, outline: shape.getAttribute("d") };
    }),
  );
  assert.deepEqual(buttons.map(({ agrees }) => agrees), [true, true, true]);
  for (const cue of ["colour", "outline"]) assert.equal(new Set(buttons.map((button) => button[cue])).size, 3);
  await check();
});

test("a user's markup stays text", async () => {
  writeFileSync(join(folder, "words.txt"), "</script>\n<img src=x>\n\"$&{noun}\n");
  const title = "<b>Tom & Zoë</b>";
  const { page, check } = await open(cardgen("html", "--words", "words.txt", "--title", title)[0]);
  assert.deepEqual(await page.locator("h1, .banner").allTextContents(), [title, title]);
  assert.ok((await page.locator("#choices li").allTextContents()).includes("<img src=x>"));
  assert.equal(await answerAll(page, () => "Yes"), 'You are thinking of “"$&{noun}”.');
  assert.equal(await page.locator("#reveal bdi").evaluate((word) => word.getClientRects().length), 1, "the word is broken");
  await check();
});

for (const pairs of [5, 9]) {
  test(`the last two of ${pairs} pairs match`, async () => {
    const { page, check } = await matching(pairs);
    await page.getByRole("button", { name: "Cut the cards" }).click({ clickCount: 3 });
    assert.equal(await textOf(page, "#cuts"), "Cuts so far: 3.");
    await press(page, "Split the packet");
    await check();
    for (let letter = 0; await page.locator("#left").isVisible(); letter++) {
      await page.locator(letter % 3 ? "#left" : "#right").press("Enter");
    }
    await press(page, "Turn the cards over");
    assert.equal(await textOf(page, "#verdict"), "The last two cards match!");
    const shown = await page.locator("#last-pair, #aside li").evaluateAll((all) => all.map((pair) => [...pair.children].map((card) => card.ariaLabel)));
    assert.ok(shown.every(([left, right]) => left === right));
    assert.equal(new Set(shown.flat()).size, pairs);
    await check();
  });
}

test("the matching game's piles can be tapped, and it can go back and start again", async () => {
  const { page } = await matching(5, { hasTouch: true });
  const table = () => page.locator("[data-step=spell]").innerHTML();
  await press(page, "Split the packet");
  await page.waitForTimeout(550);
  const seen = [await table()];
  for (const side of ["right", "left", "right", "right"]) {
    await page.locator(`#${side}-top svg`).tap();
    seen.push(await table());
    if (seen.length === 3) assert.deepEqual(await page.locator("#spelling :is(.left, .right)").evaluateAll((all) => all.map((it) => it.className)), ["right", "left"]);
  }
  assert.match(await textOf(page, "#progress"), /Pairs set aside: 1/);
  await press(page, "Start again");
  assert.ok(await page.locator("#split").isVisible());
  for (const earlier of seen.reverse()) {
    await press(page, "Go back");
    assert.equal(await table(), earlier);
  }
});
