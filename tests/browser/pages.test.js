// Plays the web pages in Chromium. CARDGEN names the binary; CHROMIUM may name the browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "cardgen-"));
const cardgen = (...args) =>
  execFileSync(process.env.CARDGEN, [...args, "--quiet"], { cwd: folder, encoding: "utf8" }).trim().split("\n");
let browser;

before(async () => {
  const onPath = process.env.PATH.split(delimiter).map((dir) => join(dir, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "Chromium is not on PATH, and CHROMIUM is not set");
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Opens a page on a small phone. `check` fails on any fault so far, or in the present state. */
async function open(file, options = {}) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, ...options });
  const address = pathToFileURL(join(folder, file)).href;
  const faults = [];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (sent) => sent.url() === address || sent.url().startsWith("data:") || faults.push(sent.url()));
  await page.goto(address);
  const check = async () => {
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(violations.map((found) => `${found.id}: ${found.nodes[0].html.slice(0, 120)}`), []);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth), "scrolls sideways");
    assert.deepEqual(faults, []);
  };
  return { page, check };
}

/** What a spectator would say, going only by what a screen reader is told about the card. */
function replyFor(description, secret) {
  const holder = description.split(". ").slice(1).find((part) => part.replace(/^.*: |\.$/g, "").split(", ").includes(secret));
  if (!holder) return "No";
  return holder.includes(": ") ? `Yes: ${holder.split(": ")[0].toLowerCase()}` : "Yes";
}

async function answerAll(page, reply) {
  for (let card = 0; await page.locator("#card").isVisible(); card++) {
    const description = await page.locator("#card svg").getAttribute("aria-label");
    await page.getByRole("button", { name: reply(description, card), exact: true }).press("Enter");
  }
  return page.locator("#verdict").textContent();
}

for (const [options, secret, working] of [
  ["--scheme binary", "45", "1 + 4 + 8 + 32 = 45"],
  ["--scheme base4 --colour", "39", "3 × 1 + 1 × 4 + 2 × 16 = 39"],
  ["--scheme prime", "84", "3 × 4 × 7 = 84"],
  ["--scheme window", "38", "2 + 4 + 32 = 38"],
  ["--level starter", "13", "1 + 4 + 8 = 13"],
  ["--theme animals", "penguin", "2 + 4 + 8 = 14 → penguin"],
]) {
  test(`the page reads a mind with ${options}`, async () => {
    const { page, check } = await open(cardgen("html", ...options.split(" "))[0]);
    await check();
    await page.getByRole("button", { name: "Read my mind" }).press("Enter");
    await check();
    assert.equal(await answerAll(page, (card) => replyFor(card, secret)), `You are thinking of ${secret}.`);
    assert.equal((await page.locator("#working").textContent()).replaceAll("\u00a0", " "), working);
    await check();
  });
}

test("the page catches a lie about any card", async () => {
  const { page } = await open(cardgen("html", "--scheme", "hamming")[0]);
  for (let lie = 0; lie < 7; lie++) {
    await page.getByRole("button", { name: "Read my mind" }).click();
    const reply = (card, index) => ((replyFor(card, "11") === "Yes") !== (index === lie) ? "Yes" : "No");
    assert.equal(await answerAll(page, reply), "You are thinking of 11.");
    assert.equal(await page.locator("#lie").textContent(), `The lie was about card ${lie + 1}.`);
    await page.getByRole("button", { name: "Play again" }).click();
  }
});

test("a birthday is a day and a month", async () => {
  const { page } = await open(cardgen("html", "--theme", "birthday")[0]);
  await page.getByRole("button", { name: "Read my mind" }).click();
  assert.equal(await answerAll(page, (card, index) => replyFor(card, index < 5 ? "25" : "December")), "You are thinking of 25 December.");
});

test("impossible answers are called so", async () => {
  const { page } = await open(cardgen("html", "--scheme", "fibonacci")[0]);
  await page.getByRole("button", { name: "Read my mind" }).click();
  assert.match(await answerAll(page, (_, index) => (index < 2 ? "Yes" : "No")), /fit nothing/);
});

test("a visitor can practise as the magician", async () => {
  const { page, check } = await open(cardgen("html")[0]);
  for (const slip of [0, 1]) {
    await page.getByRole("button", { name: "Let me be the magician" }).click();
    await check();
    const yeses = await page.locator("#dealt li:has(strong) svg").evaluateAll((cards) => cards.map((card) => card.ariaLabel));
    const sum = yeses.reduce((total, card) => total + Number(card.match(/\d+/)[0]), 0);
    await page.getByLabel("Your answer").fill(String(sum + slip));
    await page.keyboard.press("Enter");
    assert.match(await page.locator("#verdict").textContent(), slip ? /^Not this time/ : /Well done/);
    await page.getByRole("button", { name: "Play again" }).click();
  }
});

for (const pairs of [5, 9]) {
  test(`the last two of ${pairs} pairs match`, async () => {
    const { page, check } = await open(cardgen("pack", "match", "--pairs", String(pairs), "--format", "html").at(-1));
    await check();
    await page.getByRole("button", { name: "Cut the cards" }).click({ clickCount: 3 });
    await page.getByRole("button", { name: "Split the packet" }).click();
    await check();
    for (let letter = 0; await page.locator("#left").isVisible(); letter++) {
      await page.locator(letter % 3 ? "#left" : "#right").press("Enter");
    }
    await page.getByRole("button", { name: "Turn the cards over" }).click();
    assert.equal(await page.locator("#verdict").textContent(), "The last two cards match!");
    const shown = await page.locator("#last-pair li, #aside li").evaluateAll((all) => all.map((pair) => [...pair.children].map((card) => card.ariaLabel)));
    assert.ok(shown.every(([left, right]) => left === right));
    assert.equal(new Set(shown.flat()).size, pairs);
    await check();
  });
}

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

test("a user's markup stays text", async () => {
  writeFileSync(join(folder, "words.txt"), "</script>\n<img src=x>\n\"$&{noun}\n");
  const title = "<b>Tom & Zoë</b>";
  const { page, check } = await open(cardgen("html", "--words", "words.txt", "--title", title)[0]);
  assert.equal(await page.locator("h1").textContent(), title);
  await page.getByRole("button", { name: "Read my mind" }).click();
  assert.equal(await answerAll(page, () => "Yes"), 'You are thinking of "$&{noun}.');
  await check();
});

test("cards print at true size, a sheet to a page, with backgrounds off", async () => {
  const { page } = await open(cardgen("html", "cards", "--card-size", "poker", "--copies", "2")[0]);
  const printed = join(folder, "printed.pdf");
  await page.pdf({ path: printed, preferCSSPageSize: true, printBackground: false });
  assert.match(execFileSync("pdfinfo", [printed], { encoding: "utf8" }), /Pages:\s+2\n[^]*\(A4\)/);

  const inkOf = (pdf) => {
    const grey = execFileSync("pdftoppm", ["-gray", "-r", "100", "-l", "1", pdf]);
    const [header, width] = grey.toString("latin1", 0, 20).match(/^P5\s(\d+) \d+\s255\s/);
    const dark = [...grey.subarray(header.length).entries()].filter(([, value]) => value < 100).map(([at]) => at);
    const columns = dark.map((at) => at % width).sort((a, b) => a - b);
    return [columns[0], columns.at(-1), Math.floor(dark[0] / width), Math.floor(dark.at(-1) / width)];
  };
  const ours = inkOf(join(folder, cardgen("pdf", "--card-size", "poker", "--copies", "2")[0]));
  inkOf(printed).forEach((edge, side) => assert.ok(Math.abs(edge - ours[side]) <= 2, `${edge} is not ${ours[side]}`));
});
