// The slides.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PROJECTOR, cardgen, open, press } from "./support.js";

/** The button for a secret, going only by what a screen reader is told about the slide. */
function replyFor(description, secret) {
  const groups = description.replace(/^.*A card[^.]*\. /, "").split(/\. ?/).map((group) => group.split(": ").reverse());
  const [, hue] = groups.find(([entries]) => entries.split(", ").includes(secret)) ?? [];
  if (hue) return `Yes: ${hue.toLowerCase()}`;
  return groups[0][0].split(", ").includes(secret) ? "Yes" : "No";
}

const slidesFor = (options, screen = PROJECTOR) => open(cardgen("html", "slides", ...options.split(" ").filter(Boolean))[0], screen);
const onScreen = (page) => page.locator(".slide:visible");
const place = async (page) => Number.parseInt(await page.locator("#place").textContent());

/** Answers each card by its description, and returns what the page then says. */
async function perform(page, answer) {
  while ((await onScreen(page).getAttribute("data-cue")) !== "ask") await page.keyboard.press("ArrowRight");
  for (let card = 0; (await onScreen(page).getAttribute("data-cue")) === "ask"; card++) {
    await answer(await onScreen(page).locator("svg").getAttribute("aria-label"), card);
  }
  assert.equal(await page.locator("#found").textContent(), "");
  await page.keyboard.press("PageDown");
  return page.locator("#found").textContent();
}

for (const viewport of [PROJECTOR.viewport, { width: 1366, height: 768 }, { width: 1024, height: 768 }]) {
  test(`every slide is whole and alone at ${viewport.width} by ${viewport.height}`, async () => {
    const { page } = await slidesFor("--scheme base4 --colour", { viewport });
    for (let number = 1; number <= (await page.locator(".slide").count()); number++) {
      assert.equal(await place(page), number);
      const [slide, bar] = [await onScreen(page).locator("svg > g").boundingBox(), await page.locator("#controls").boundingBox()];
      assert.ok(slide.x >= -1 && slide.y >= -1 && slide.x + slide.width <= viewport.width + 1, `slide ${number}`);
      assert.ok(slide.y + slide.height <= bar.y + 1 && bar.y + bar.height <= viewport.height + 1, `slide ${number}`);
      // Its page, since a slide of few words has little ink.
      const width = await onScreen(page).locator("svg").evaluate((svg) => svg.getScreenCTM().a * svg.viewBox.baseVal.width);
      assert.ok(width > 0.8 * viewport.width, `slide ${number}`);
      await page.keyboard.press("ArrowRight");
    }
  });
}

test("arrows, a clicker, taps and swipes all turn the slides", async () => {
  const { page, check } = await slidesFor("", { ...PROJECTOR, hasTouch: true });
  await check();
  for (const [key, number] of [["ArrowLeft", 1], ["ArrowRight", 2], ["PageDown", 3], ["Space", 4], ["PageUp", 3], ["End", 38], ["ArrowDown", 38], ["Home", 1]]) {
    await page.keyboard.press(key);
    assert.equal(await place(page), number, key);
  }
  await page.keyboard.press("b");
  assert.equal(await onScreen(page).count(), 0);
  await page.keyboard.press(".");
  await page.touchscreen.tap(900, 300);
  assert.equal(await place(page), 2);
  await check();
  const touch = await page.context().newCDPSession(page);
  for (const [from, to, number] of [[900, 400, 3], [900, 400, 4], [400, 900, 3]]) {
    for (const [type, x] of [["touchStart", from], ["touchMove", (from + to) / 2], ["touchMove", to], ["touchEnd"]]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 300 }] : [] });
    }
    await page.locator("#place", { hasText: `${number} of` }).waitFor({ timeout: 5000 });
  }
  await page.reload();
  assert.equal(await place(page), 3);
});

for (const [options, secret] of [["", "45"], ["--scheme base4 --colour", "39"], ["--scheme window", "38"], ["--theme animals", "penguin"]]) {
  test(`the slides read the class's mind with "${options}", and show no working`, async () => {
    const { page, check } = await slidesFor(options);
    assert.equal(await perform(page, (card) => press(page, replyFor(card, secret))), `You are thinking of ${secret.replace("penguin", "the penguin")}.`);
    await check();
  });
}

const pressEach = async (page, keys) => {
  for (const key of keys) await page.keyboard.press({ ">": "ArrowRight", "<": "ArrowLeft" }[key] ?? key);
};

test("cards that were passed over are asked again, and the other answers are kept", async () => {
  const { page, check } = await slidesFor("");
  assert.equal(await perform(page, (_, card) => pressEach(page, ">y>yny"[card])), "");
  for (const key of [1, 4]) {
    assert.equal(await page.locator("#unanswered").textContent(), "This card needs an answer.");
    assert.equal(replyFor(await onScreen(page).locator("svg").getAttribute("aria-label"), String(key)), "Yes");
    await pressEach(page, key === 1 ? "y" : "n");
  }
  await pressEach(page, ">");
  assert.equal(await page.locator("#found").textContent(), "You are thinking of 43.");
  await check();
});

test("going back takes back the answers, so a new round starts clean", async () => {
  const { page } = await slidesFor("");
  const said = () => page.locator("#found").textContent();
  assert.equal(await perform(page, (card) => press(page, replyFor(card, "42"))), "You are thinking of 42.");
  await pressEach(page, "<n>");
  assert.equal(await said(), "You are thinking of 10.");
  await pressEach(page, "<<<<<<y>>>>>>");
  assert.equal(await said(), "");
  await pressEach(page, "nnnnn>");
  assert.equal(await said(), "You are thinking of 1.");
});

test("with no answers, or one passed over twice, the teacher is the magician", async () => {
  const { page } = await slidesFor("");
  await perform(page, (card) => press(page, replyFor(card, "42")));
  const verdict = await place(page);
  await press(page, "Play again");
  assert.equal(await perform(page, () => pressEach(page, ">")), "");
  assert.equal(await place(page), verdict + 1);
  await pressEach(page, "<<y>>>>>>>>");
  assert.equal(await place(page), verdict + 1);
});

test("the slides catch a lie, find a birthday, and own up to impossible answers", async () => {
  const liar = (await slidesFor("--scheme hamming")).page;
  const lie = (card, index) => press(liar, (replyFor(card, "11") === "Yes") !== (index === 4) ? "Yes" : "No");
  assert.equal(await perform(liar, lie), "You are thinking of 11.\nThe lie was about the card marked ♠\ufe0e\u00a0♣\ufe0e.\n");
  assert.match(await liar.locator("#found svg").getAttribute("aria-label"), /♠\s?♣/);
  const born = (await slidesFor("--theme birthday")).page;
  assert.equal(await perform(born, (card, index) => press(born, replyFor(card, index < 5 ? "25" : "December"))), "Your birthday is on 25 December.");
  const slip = (await slidesFor("--scheme fibonacci")).page;
  assert.match(await perform(slip, (_, index) => press(slip, index < 2 ? "Yes" : "No")), /fit nothing/);
});

test("a double tap answers one slide, with a button in its colour's shape", async () => {
  const { page } = await slidesFor("--scheme base4 --colour");
  while ((await onScreen(page).getAttribute("data-cue")) !== "ask") await page.keyboard.press("ArrowRight");
  const [before, button] = [await place(page), page.getByRole("button", { name: "Yes: orange square" })];
  assert.equal(await button.locator("svg").count(), 1);
  await button.dblclick();
  assert.equal(await place(page), before + 1);
});

test("the matching trick's slides play it on one screen", async () => {
  const made = cardgen("pack", "classroom", "--trick", "match", "--sets", "2");
  const { page, check } = await open(made.find((name) => name.endsWith("slides.html")), PROJECTOR);
  await page.keyboard.press("ArrowRight");
  await press(page, "Cut the cards");
  await press(page, "Split the packet");
  const fits = () => onScreen(page).evaluate((slide) => slide.scrollHeight <= slide.clientHeight);
  assert.ok(await fits());
  for (let letter = 0; await page.locator("#left").isVisible(); letter++) await page.locator(letter % 3 ? "#left" : "#right").press("Enter");
  await press(page, "Turn the cards over");
  assert.equal(await page.locator("#verdict").textContent(), "The last two cards match!");
  assert.ok(await fits());
  await check();
  await page.keyboard.press("PageDown");
  assert.equal(await place(page), 3);
});

test("without JavaScript the slides are all there, one under another", async () => {
  const { page } = await slidesFor("", { ...PROJECTOR, javaScriptEnabled: false });
  assert.equal(await onScreen(page).count(), 38);
  assert.ok(await page.locator("#controls").isHidden());
});
