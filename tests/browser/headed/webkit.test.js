// The main jobs in Safari's engine. It needs a display. SHOTS may name a folder for screenshots.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PAGE, startHost } from "../app/browser.js";
import { assertMadeBy, copyOf, madeBy, userFile } from "../app/command.js";
import { until } from "../app/tab.js";
import { click, closeWebKit, inPage, open, saved, screenshot, type } from "./webkit.js";

const ENTER = "\ue007";
const { address } = await startHost();
after(closeWebKit);
afterEach(async ({ name }) => {
  if (process.env.SHOTS) writeFileSync(join(process.env.SHOTS, `webkit-${name.split(" ")[1]}.png`), await screenshot());
});

const matches = async (line) => assertMadeBy(await saved("#download"), line);

test("the colour cards, from a file and from a host", async () => {
  for (const place of [pathToFileURL(PAGE).href, address]) {
    await open(place);
    assert.ok((await inPage(() => document.querySelector(".desk img").getBoundingClientRect().width)) > 400);
    await matches("cardgen pdf --scheme base4 --colour");
  }
});

test("a lesson for a class that is typed in", async () => {
  await open(address);
  await click(".starts button", "A lesson");
  await type("#roster", `Ada${ENTER}Alan`);
  userFile("class.txt", "Ada\nAlan");
  await matches("cardgen pack classroom --roster class.txt");
});

test("a magician's set with a logo", async () => {
  await open(`${address}#make=pack+magician&look=midnight`);
  await type("input[type=file][name=logo]", copyOf("tests/data/pictures/display-p3.jpg", "logo.jpg"));
  await until(() => inPage(() => location.hash.includes("logo")));
  await matches("cardgen pack magician --look midnight --logo logo.jpg");
});

test("each trick's cards", async () => {
  await open(address);
  for (let place = 2; place <= 6; place++) {
    await click(`.tricks button:nth-child(${place})`);
    await matches(await inPage(() => document.querySelector(".command code").textContent));
  }
});

test("the game reads a mind", async () => {
  await open(`${address}#make=pdf`);
  await click("#play");
  const play = () => {
    const game = document.querySelector("dialog iframe")?.contentDocument;
    if (!game?.querySelector("#game:not([hidden])")) return undefined;
    game.getElementById("start").click();
    for (const reply of [0, 1, 0, 1, 1, 0]) game.querySelectorAll("#replies button")[reply].click();
    return game.getElementById("reveal").textContent;
  };
  assert.equal(await until(() => inPage(play)), "37");
});

test("on an iPad, Print hands over the whole PDF", async () => {
  await open(`${address}#make=pdf&sets=3`);
  await inPage(() => {
    const pad = { userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)", maxTouchPoints: 5 };
    Object.entries(pad).forEach(([name, value]) => Object.defineProperty(navigator, name, { value }));
  });
  assert.ok((await saved("#print")).bytes.equals([...madeBy("cardgen pdf --sets 3").values()][0]));
});
