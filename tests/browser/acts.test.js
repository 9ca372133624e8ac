// The games of the piles, the tiles, the total and the stack, played from what is on the screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PROJECTOR, cardgen, open, press } from "./support.js";

const [WATCH, PRACTISE] = ["#watch", "#practise"];

async function start(trick, button, screen) {
  const { page, check } = await open(cardgen("html", "--trick", trick)[0], screen);
  await page.locator(button).press("Enter");
  const names = (selector) => page.locator(`#scene ${selector}`).evaluateAll((all) => all.map((each) => each.ariaLabel));
  const prompt = () => page.locator("#prompt").textContent();
  const picture = (name) => process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/act-${trick}-${name}.png` });
  return { page, check, names, prompt, picture };
}

test("the card that is thought of arrives at the chosen place", async () => {
  const { page, check, names, prompt, picture } = await start("piles", WATCH);
  await picture("think");
  await press(page, "20");
  await picture("deal");
  for (let deal = 0; deal < 3; deal++) await press(page, (await names(".pile")).find((name) => /\bowl\b/.test(name)));
  assert.equal(await prompt(), "Here is the card at place 20: owl.");
  await check();
});

test("the magician's gathers are judged", async () => {
  const { page, prompt, picture } = await start("piles", PRACTISE, PROJECTOR);
  await picture("practise");
  const less = Number((await prompt()).match(/\d+/)[0]) - 1;
  for (const worth of [1, 3, 9]) await press(page, String(Math.floor(less / worth) % 3));
  assert.match(await prompt(), /^Well done/);
});

test("the turned tile is found", async () => {
  const { page, check, names, prompt, picture } = await start("parity", WATCH);
  await press(page, "Ready");
  await press(page, (await names("button")).find((name) => name.startsWith("Row 6, column 2")));
  assert.equal(await prompt(), "You turned row 6, column 2.");
  await picture("found");
  await check();
});

test("the magician evens the lines, and finds the tile", async () => {
  const { page, names, prompt, picture } = await start("parity", PRACTISE, PROJECTOR);
  const odd = async (line) => {
    const dark = (await names(".board > *")).filter((name) => name.endsWith("dark"));
    return [1, 2, 3, 4, 5, 6].filter((number) => dark.filter((name) => name.includes(`${line} ${number}`)).length % 2);
  };
  const turn = (row, column) => page.locator(`#scene [aria-label^="Row ${row}, column ${column}"]`).press("Enter");
  await picture("add");
  for (const row of await odd("Row")) await turn(row, 6);
  for (const column of await odd("column")) await turn(6, column);
  await press(page, "Ready");
  await turn(...(await odd("Row")), ...(await odd("column")));
  assert.match(await prompt(), /^Well done/);
});

test("any rings add up to the prediction", async () => {
  const { page, check, names, prompt, picture } = await start("force", WATCH);
  let total = 0;
  for (let free; (free = await names("button")).length; total += Number(free.at(-1))) await press(page, free.at(-1));
  await press(page, "Open the prediction");
  assert.deepEqual([total, await prompt()], [100, "My prediction: 100."]);
  await picture("opened");
  await check();
});

test("the magician foretells a new grid's total", async () => {
  const { page, names, prompt } = await start("force", PRACTISE);
  const cells = (await names("button")).map(Number);
  await page.locator("#moves").getByRole("button", { name: String(cells[3] + cells[6] + cells[9] + cells[12]), exact: true }).press("Enter");
  assert.match(await prompt(), /^Well done/);
});

test("the five cards are named from who stands", async () => {
  const { page, check, names, prompt, picture } = await start("stack", WATCH);
  await press(page, "Cut");
  await press(page, "Take the cards");
  const held = await names("button");
  for (const red of held.filter((name) => /[♥♦]/.test(name))) await press(page, red);
  await picture("stand");
  await press(page, "Read our minds");
  assert.equal(await prompt(), `From who stands, I name: ${held.join(", ")}.`);
  await check();
});

test("the magician names a card from the handout's crib", async () => {
  const { page, prompt, picture } = await start("stack", PRACTISE, PROJECTOR);
  await picture("practise");
  const [, standing, seat] = (await prompt()).match(/Standing: (.*?)\. .* person (\d)/);
  const crib = await page.locator("main td").allTextContents();
  await press(page, crib[crib.indexOf(standing.replaceAll(", ", "")) + 1].match(/\w[♠♥♣♦]/g)[seat - 1]);
  assert.match(await prompt(), /^Well done/);
});
