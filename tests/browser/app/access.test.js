// Every screen at every size, for axe and for the keyboard. SHOTS may name a folder for screenshots.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { copyOf, userFile } from "./command.js";
import { SCREENS, at, closeBrowser, open, until } from "./tab.js";

after(closeBrowser);

const CLASS =
  "Register for 7B\n\nFirst name,Surname,Form\nAda,King,7B\nAlan,Turing,7B\nGrace,Hopper,7B\nEmmy,Noether,7B\n";

/** Goes through the page, and calls `see` with a name for each screen. */
async function tour(tab, see) {
  const inDialog = async (name, opener) => {
    await tab.press(opener);
    await tab.find("dialog :is(iframe, pre, .help)");
    await see(name);
    if (name === "game") {
      const start = () =>
        document.querySelector("iframe").contentDocument.querySelector("#game:not([hidden]) #start")?.click();
      await tab.inPage(start);
      await see("question");
    }
    await tab.press("dialog [aria-label=Close]");
  };
  for (const [index, title] of (await tab.texts(".starts button")).entries()) {
    await tab.click(".starts button", title);
    await see(`start-${index}`);
  }
  await tab.click(".starts button", "A lesson");
  await tab.choose("roster", userFile("A very long name for the register of class 7B in the autumn term.csv", CLASS));
  await see("list", at("roster"));
  await tab.click(".starts button", "pictures");
  await tab.choose(
    "pictures",
    ...["cmyk-no-profile", "display-p3", "ycck"].map((name) =>
      copyOf(`tests/data/pictures/${name}.jpg`, `${name}.jpg`),
    ),
  );
  await see("pictures", at("pictures"));
  for (const trick of ["Any card", "turned tile", "lucky total", "mind-reading"]) {
    await tab.click(".tricks button", trick);
    await see(`trick-${trick.replace(" ", "-")}`);
  }
  await tab.click(".tricks button", "Last two");
  await tab.type("#phrase", "last two cards pair");
  await tab.find(".steps .fails");
  await see("phrase", at("phrase"));
  await tab.go("make=pdf");
  await tab.go(`make=${"x".repeat(200)}`);
  await see("bad-link");
  await inDialog("game", "#play");
  await inDialog("print", "#print");
  await inDialog("help", "#help");
  await inDialog("licences", "#credits");
  await tab.go("make=compare&max=100");
  await see("table");
  await tab.go("make=pack+magician&margin=1mm");
  await tab.inPage(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
  await tab.type("#max", "100000");
  await see("fault", ".field:has(.notice)");
  await see("unfolded", at("margin"));
}

for (const screen of Object.keys(SCREENS)) {
  test(`on a ${screen}, axe finds nothing and nothing scrolls sideways`, async (t) => {
    const inPage = () => Object.defineProperty(navigator, "pdfViewerEnabled", { value: true });
    const tab = await open(t, "", { screen, inPage });
    await tab.inPage(axe.source);
    const inView = (id) => {
      const { x, y, width, height } = document.getElementById(id).getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2)?.closest(`#${id}`) != null;
    };
    for (const id of ["download", "print", "desk"]) assert.ok(await tab.inPage(inView, id), `${id} is out of view`);

    await tour(tab, async (name, subject = "header") => {
      await tab.find(subject);
      if (process.env.SHOTS) {
        await until(async () => !(await tab.has(".thumbnail:not([src])")));
        await tab.page.screenshot({ path: join(process.env.SHOTS, `${screen}-${name}.png`) });
      }
      // The game has its own checks, in game.test.js, and the PDF's viewer is the browser's.
      const { violations } = await tab.inPage(() =>
        window.axe.run({ iframes: false, preload: false, resultTypes: ["violations"] }),
      );
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html.slice(0, 200)}`),
        [],
      );
      const tooWide = () =>
        [...document.querySelectorAll("html, .choices, .tricks, .starts, dialog")]
          .filter((one) => one.scrollWidth > one.clientWidth)
          .map((one) => one.className || one.tagName);
      assert.deepEqual(await tab.inPage(tooWide), [], name);
    });
  });
}

/** The controls of the header and the bottom bar that are off the screen, or whose words spill out. */
function controlsThatDoNotFit() {
  const spills = (one) => {
    const { left, right } = one.getBoundingClientRect();
    return left < 0 || right > document.documentElement.clientWidth || one.scrollWidth > one.clientWidth + 1;
  };
  const controls = [...document.querySelectorAll("html, header > :not(.skip), .tools > *, .actions > *")];
  return controls.filter((one) => one.checkVisibility() && spills(one)).map((one) => one.id || one.tagName);
}

test("in every language, the header and the bottom bar fit every screen from 320 px", async (t) => {
  const tab = await open(t, "make=pack+classroom&sets=1&max=7");
  const tags = await tab.inPage(() => [...document.getElementById("language").options].map(({ value }) => value));
  assert.ok(tags.length >= 8);
  const check = async (name) => {
    for (const width of [320, 360, 481, 900, 1101, 1341]) {
      await tab.page.setViewport({ width, height: 640 });
      if (process.env.SHOTS) await tab.page.screenshot({ path: join(process.env.SHOTS, `${width}-${name}.png`) });
      assert.deepEqual(await tab.inPage(controlsThatDoNotFit), [], `${name} at ${width} px`);
    }
  };
  for (const tag of tags) {
    await tab.select("#language", tag);
    await tab.find("#play");
    await check(`${tag}-lesson`);
    await tab.click("#tab-2");
    await tab.find("#present");
    await check(`${tag}-slides`);
    await tab.click("#tab-0");
  }
});

test("a lesson can be made by keyboard alone", async (t) => {
  const tab = await open(t);
  const { keyboard } = tab.page;
  const tabTo = async (selector) => {
    for (let presses = 0; !(await tab.has(`${selector}:focus`)); presses++) {
      assert.ok(presses < 80, `Tab does not reach ${selector}`);
      await keyboard.press("Tab");
    }
  };
  const key = (name) => keyboard.press(name).then(() => tab.settled());
  await tabTo(".starts button:nth-child(2)");
  await key("Enter");
  await tabTo("#roster");
  await keyboard.type("Ada\nAlan\nEmmy");
  await tab.ready();
  await tabTo('[aria-label="Keep Alan"]');
  await key(" ");
  await tabTo("[name=scheme]");
  await key("ArrowDown");
  await tabTo("details:has(#title) summary");
  await key("Enter");
  await tabTo("#title");
  await keyboard.type("Keys");
  await tab.ready();

  await tabTo("#play");
  await key("Enter");
  await tab.find("dialog iframe");
  await key("Escape");
  await until(() => tab.has("#play:focus"));
  await tabTo("#download");
  const { name } = await tab.saved(() => keyboard.press("Enter"));
  assert.match(name, /^base3-.*classroom\.zip$/);
  assert.match(await tab.text(".command code"), /--scheme base3 --title Keys --roster class\.csv/);

  await tabTo("[role=tab]");
  await key("Home");
  await key("ArrowRight");
  await until(() => tab.has("#tab-1[aria-selected=true]:focus"));
});

test("the first key of all leads to Download", async (t) => {
  const tab = await open(t);
  await tab.page.keyboard.press("Tab");
  await tab.page.keyboard.press("Enter");
  assert.ok(await tab.has("#download:focus"));
});
