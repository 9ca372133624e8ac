// A game fills its window, and keeps still in it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PROJECTOR, cardgen, open, press } from "./support.js";

/** What is out of the window or cut off, where the answers' buttons are, and the size of the cards' type. */
function survey() {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const isWithin = (inner, { left, top, right, bottom }) => {
    const box = inner.getBoundingClientRect();
    return box.left >= left - 1 && box.top >= top - 1 && box.right <= right + 1 && box.bottom <= bottom + 1;
  };
  const whole = shown("#game :is(h2, p, a, button, input, select, #given, #card svg, .piles svg, .pair svg, #aside svg)");
  const lost = whole.filter((it) => !isWithin(it, new DOMRect(0, 0, innerWidth, innerHeight)) || !isWithin(it, (it.closest(".stage") ?? it).getBoundingClientRect()));
  // Letters are defined in thousandths of an em, so the scale of a card's first entry is its size.
  const types = shown("#game .dealt [role=img]").map((card) => {
    const runs = [...card.querySelectorAll("use")].map((use) => [use, document.querySelector(`${use.href.baseVal} > g[fill]`)]);
    const [use, run] = runs.find(([, run]) => run);
    return 1000 * use.getScreenCTM().a * run.transform.baseVal[0].matrix.a;
  });
  const buttons = shown("#replies button, .piles button").map((it) => JSON.stringify(it.getBoundingClientRect())).join();
  const { id } = document.activeElement;
  return { lost: lost.map((it) => it.outerHTML.slice(0, 80)), scrolled: scrollY, buttons, type: Math.min(...types), id, step: document.getElementById("game").dataset.now };
}

/** Presses keys, and after each checks that all is in view, legible and unmoved. */
function watch(page) {
  let settled;
  return async (...keys) => {
    let seen;
    for (const key of keys) {
      await page.keyboard.press(key);
      seen = await page.evaluate(survey);
      assert.deepEqual([seen.lost, seen.scrolled], [[], 0], `after ${key} at "${seen.step}"`);
      assert.ok(seen.type >= 11.9, `the type is ${seen.type} px at "${seen.step}"`);
      if (seen.buttons) assert.equal(seen.buttons, (settled ??= seen.buttons));
    }
    return seen;
  };
}

const ON_ITS_SIDE = { viewport: { width: 844, height: 390 } };
for (const [options, screen] of [
  ["--scheme fibonacci", PROJECTOR],
  ["--scheme hamming --theme birthday --lang en-XA", PROJECTOR],
  ["--scheme base7 --colour --max 60 --lang en-XA", PHONE],
  ["--scheme prime", PHONE],
  ["--scheme base4 --colour", ON_ITS_SIDE],
]) {
  test(`with ${options}, card and buttons stay in a window ${screen.viewport.width} wide after every key`, async () => {
    const { page } = await open(cardgen("html", ...options.split(" "))[0], screen);
    const keys = watch(page);
    let seen = await keys("Tab", "Enter");
    assert.equal(seen.step, "ask");
    for (let card = 0; seen.step === "ask"; card++) seen = await (card < 10 ? keys("Tab", "Enter") : keys("0"));
    await page.locator("#again").focus();
    assert.equal((await keys("Enter", "Tab", "Tab", "Enter")).step, "guess");
    await page.locator("#guess").focus();
    assert.equal((await keys("Enter", "3", "Enter")).step, "result");
  });
}

for (const screen of [PROJECTOR, PHONE]) {
  test(`the matching game stays in a window ${screen.viewport.width} wide after every key`, async () => {
    const { page } = await open(cardgen("pack", "match", "--format", "html", "--lang", "en-XA").at(-1), screen);
    const keys = watch(page);
    let seen = await keys("Tab", "Enter", "Tab", "Enter", "Tab");
    assert.equal(seen.id, "left");
    while (seen.step === "spell") seen = await keys("Enter");
    assert.equal((await keys("Tab", "Enter")).step, "result");
  });
}

test("play comes first, with a list that does not give the method away", async () => {
  const { page, check } = await open(cardgen("html", "--theme", "animals")[0], PROJECTOR);
  assert.deepEqual(await page.locator("#game").boundingBox(), { x: 0, y: 0, ...PROJECTOR.viewport });
  assert.ok((await page.locator("article").boundingBox()).y >= PROJECTOR.viewport.height);
  const [offered, secret] = await Promise.all(["#choices li", ".entries bdi"].map((list) => page.locator(list).allTextContents()));
  assert.deepEqual(offered, secret.toSorted());
  assert.notDeepEqual(offered, secret);
  await check();
  await page.getByRole("link", { name: "Find out how it works" }).click();
  assert.equal((await page.locator("article").boundingBox()).y, 0);
});

const SMALLEST = { viewport: { width: 320, height: 480 } };
for (const [options, least] of [["--scheme binary", 12], ["--scheme base4 --colour --lang de", 10], ["--theme animals", 8], ["--max 511", 4]]) {
  test(`with ${options}, every card is whole on the smallest phone`, async () => {
    const { page } = await open(cardgen("html", ...options.split(" "))[0], SMALLEST);
    await page.locator("#start").click();
    for (let seen; (seen = await page.evaluate(survey)).step === "ask"; await page.keyboard.press("0")) {
      assert.deepEqual(seen.lost, []);
      assert.ok(seen.type >= least, `the type is ${seen.type} px`);
    }
    assert.equal((await page.evaluate(survey)).step, "result");
  });
}

test("a hand too full for a phone scrolls, with a cue, and keeps its type", async () => {
  const { page } = await open(cardgen("html", "--max", "255")[0], { viewport: { width: 390, height: 560 } });
  // The last number is on every card.
  await page.evaluate(() => (Math.random = () => 0.999));
  await press(page, "Let me be the magician");
  assert.ok((await page.evaluate(survey)).type >= 11.9);
  await page.locator("#dealt.has-more").press("End");
  await page.locator("#dealt:not(.has-more)").waitFor({ timeout: 5000 });
});

test("a card grows with its window", async () => {
  const { page } = await open(cardgen("html", "--max", "511")[0], { viewport: { width: 390, height: 560 } });
  await press(page, "Read my mind");
  await page.setViewportSize(PROJECTOR.viewport);
  await page.waitForFunction(() => document.querySelector("#card svg").getBoundingClientRect().width > 600);
  assert.deepEqual((await page.evaluate(survey)).lost, []);
});
