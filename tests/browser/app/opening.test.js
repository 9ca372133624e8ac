// What is shown before the engine has an answer is what its answer will be.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { madeBy } from "./command.js";
import { SCREENS, at, closeBrowser, open, until } from "./tab.js";

after(closeBrowser);

/** Runs in the page. The engine does not start until `letItStart` is called. */
function holdTheEngine() {
  const [compile, allowed] = [WebAssembly.compile, new Promise((done) => (window.letItStart = done))];
  WebAssembly.compile = (bytes) => allowed.then(() => compile(bytes));
}

const speaking = (...tags) => `Object.defineProperty(navigator, "languages", { value: ${JSON.stringify(tags)} });`;
const placeOfTheSheet = () => document.querySelector(".desk img").getBoundingClientRect().toJSON();

test("the first sheet is on the desk before the engine starts, in the browser's language", async (t) => {
  for (const tags of [["en-GB"], ["en-US"], ["nl", "de-AT"], ["pt"], ["ja"], ["de", "en-US", "en"]]) {
    const tab = await open(t, "", { inPage: `${speaking(...tags)}(${holdTheEngine})()`, waits: false });
    const first = await tab.preview();
    await tab.inPage(() => window.letItStart());
    await tab.ready();
    assert.ok(first.equals(await tab.preview()), tags.join());
  }
});

test("it stays where it is as the app comes", async (t) => {
  for (const screen of Object.keys(SCREENS)) {
    const tab = await open(t, "", { screen, inPage: holdTheEngine, waits: false });
    await tab.find(".desk img");
    const before = await tab.inPage(placeOfTheSheet);
    await tab.inPage(() => window.letItStart());
    await tab.ready();
    const after = await tab.inPage(placeOfTheSheet);
    for (const side of ["x", "y", "width"])
      assert.ok(Math.abs(before[side] - after[side]) < 8, `${screen}: ${side} ${before[side]}, ${after[side]}`);
  }
});

test("a link is not met by a sheet that it did not ask for", async (t) => {
  const tab = await open(t, "make=pdf&scheme=prime", { inPage: holdTheEngine, waits: false });
  await tab.inPage(() => window.letItStart());
  await tab.ready();
  const blobs = () => Promise.all([...window.blobs.values()].map((blob) => blob.text()));
  const usual = String([...madeBy("cardgen svg --scheme base4 --colour").values()][0]);
  assert.ok(!(await tab.inPage(blobs)).includes(usual));
});

test("in a lesson, the page in view changes before the rest is planned", async (t) => {
  const inPage = () => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (!window.holdsPlans || message[0] !== "plan") send.call(this, message);
      else window.letItPlan = () => ((window.holdsPlans = false), send.call(this, message));
    };
  };
  const tab = await open(t, "make=pack+classroom", { inPage });
  await tab.type("#roster", "Ada\nAlan");
  await until(async () => !(await tab.has(".thumbnail:not([src])")));
  const older = await tab.preview();
  await tab.inPage(() => (window.holdsPlans = true));
  await tab.press(at("scheme", "[value=fibonacci]"));
  const early = await until(() => tab.preview().then((shown) => !shown.equals(older) && shown));
  assert.ok(await tab.has("[data-status=working]"));
  await tab.inPage(() => window.letItPlan());
  await tab.ready();
  assert.ok(early.equals(await tab.preview()));
});
