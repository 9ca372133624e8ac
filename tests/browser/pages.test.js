// The pages as something to read.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, cardgen, open } from "./support.js";

test("every other page is accessible and fits a phone", async () => {
  const packs = [["classroom", "--sets", "2"], ["classroom", "--sets", "2", "--level", "starter"], ["classroom", "--sets", "2", "--trick", "match"], ["magician"], ["match"]].flatMap((pack) => cardgen("pack", ...pack, "--format", "html"));
  for (const file of [...packs.filter((name) => name.endsWith(".html")), ...cardgen("html", "chart")]) {
    const { page, check } = await open(file);
    await check().catch((fault) => assert.fail(`${file}: ${fault.message}`));
    await page.close();
  }
});

test("without JavaScript the handout is whole and the game is hidden", async () => {
  const { page } = await open(cardgen("html")[0], { javaScriptEnabled: false });
  assert.equal(await page.locator("figure svg").count(), 6);
  assert.ok(await page.getByRole("heading", { name: "Answers", exact: true }).isVisible());
  assert.ok(await page.locator("details ol").isHidden());
  await page.getByRole("heading", { name: "Answers", exact: true }).click();
  assert.ok(await page.locator("details ol").isVisible());
  assert.ok(await page.locator("#game").isHidden());
});

test("on a phone a list takes fewer columns, and keeps its order", async () => {
  const { page } = await open(cardgen("html", "--theme", "playing-cards")[0], { ...PHONE, javaScriptEnabled: false });
  const entries = await page.locator(".entries li").evaluateAll((all) =>
    all.map((entry) => [Number.parseInt(entry.textContent), entry.getBoundingClientRect().right <= innerWidth]),
  );
  assert.deepEqual(entries, Array.from({ length: 52 }, (_, index) => [index + 1, true]));
});

test("on a phone the handout's cards take the width that there is", async () => {
  for (const [scheme, least] of [["binary", 350], ["hamming", 170]]) {
    const { page } = await open(cardgen("html", "--scheme", scheme)[0], { ...PHONE, javaScriptEnabled: false });
    assert.ok((await page.locator("figure svg").first().boundingBox()).width >= least, scheme);
  }
});

test("on a phone a table that is cut off has a shadow at that edge, until it is scrolled", async () => {
  const { page } = await open(cardgen("html", "--scheme", "base7", "--colour")[0], PHONE);
  const index = await page.locator(".table").evaluateAll((all) => all.findIndex((it) => it.scrollWidth > it.clientWidth + 60));
  assert.notEqual(index, -1);
  const table = page.locator(".table").nth(index);
  await table.locator("table").evaluate((inner) => (inner.style.visibility = "hidden"));
  await table.scrollIntoViewIfNeeded();
  const { x, y, width } = await table.boundingBox();
  const patch = (left) => page.screenshot({ clip: { x: left, y: y + 4, width: 4, height: 4 } });
  const shaded = async () => {
    const paper = await patch(x + width / 2);
    return [!paper.equals(await patch(x + 1)), !paper.equals(await patch(x + width - 5))];
  };
  assert.deepEqual(await shaded(), [false, true]);
  await table.evaluate((it) => (it.scrollLeft = it.scrollWidth));
  assert.deepEqual(await shaded(), [true, false]);
});
