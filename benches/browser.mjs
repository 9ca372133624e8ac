// Times the browser app, as `cargo web` last built it. BROWSER=firefox chooses the other browser.
// An argument may name a folder of photographs, to time a deck of those too.
import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PAGE } from "../tests/browser/app/browser.js";
import { closeBrowser, open, until } from "../tests/browser/app/tab.js";

const [OPENINGS, CHANGES] = [7, 21];
const STARTING_MILLISECONDS = 3000;
const CLASS = Array.from({ length: 30 }, (_, index) => `Pupil Number${index}`).join("\n");
const noTest = { after() {} };

/** Runs in the page. `nextPreview` gives the times of the first frame with another page, and with its whole plan. */
function inPage() {
  const frameWith = (selector, older) =>
    new Promise((done) => {
      const isNew = (shown = document.querySelector(selector)) => shown && shown !== older;
      const look = () => (isNew() ? done(performance.now()) : requestAnimationFrame(look));
      look();
    });
  window.nextPreview = () => {
    const older = document.querySelector(".desk img");
    return Promise.all([".desk img", "[data-status=ready] .desk img"].map((selector) => frameWith(selector, older)));
  };
  window.firstPreview = window.nextPreview();
}

async function idle(tab) {
  await until(async () => !(await tab.has(".thumbnail:not([src])")));
  await tab.ready();
}

/** From going to the page, in a browser that has never seen it and has finished starting. */
async function opening() {
  await closeBrowser();
  await open(noTest, "", { address: "about:blank", waits: false });
  await sleep(STARTING_MILLISECONDS);
  const tab = await open(noTest, "", { inPage, waits: false });
  return tab.inPage(() => window.firstPreview);
}

/** Clicks each of a field's choices in turn, and times each from the click to the frame. */
async function changes(tab, field) {
  const time = async (field) => {
    const choices = [...document.querySelectorAll(`input[name=${field}]`)];
    const [drawn, start] = [window.nextPreview(), performance.now()];
    choices[(choices.findIndex(({ checked }) => checked) + 1) % choices.length].click();
    return (await drawn).map((time) => time - start);
  };
  const times = [];
  while (times.length < CHANGES) {
    await idle(tab);
    times.push(await tab.inPage(time, field));
  }
  return times;
}

function report(job, runs) {
  const cells = [0, 1].map((column) => {
    const sorted = runs.map((run) => Math.round(run[column])).sort((a, b) => a - b);
    return `${sorted[sorted.length >> 1]} ms (${sorted.at(-1)})`;
  });
  console.log(`| ${job} | ${cells.join(" | ")} |`);
}

console.log(`The page is ${(statSync(PAGE).size / 1e6).toFixed(1)} MB.\n`);
console.log("| Job | Page on screen: median (slowest) | Ready to download |\n|---|--:|--:|");
const openings = [];
while (openings.length < OPENINGS) openings.push(await opening());
report("Opening the app", openings);

const tab = await open(noTest, "", { inPage });
report("Cards: another scheme", await changes(tab, "scheme"));

await tab.go("make=pack+classroom");
await tab.paste("#roster", CLASS);
await tab.ready();
report("A lesson for 30, on a worksheet: another scheme", await changes(tab, "scheme"));
await tab.click("[role=tab]", "Lesson plan");
report("The same, on the lesson plan", await changes(tab, "scheme"));

for (const folder of process.argv.slice(2)) {
  await tab.go("make=pdf");
  const [photos, start] = [readdirSync(folder).map((name) => resolve(join(folder, name))), performance.now()];
  await tab.choose("pictures", ...photos);
  report(`${photos.length} photographs: the first preview`, [Array(2).fill(performance.now() - start)]);
  report(`${photos.length} photographs: another order`, await changes(tab, "order"));
}
await closeBrowser();
