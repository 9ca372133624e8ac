// Limits, long work, and an engine that falls over.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { run, userFile } from "./command.js";
import { closeBrowser, open, until } from "./tab.js";

after(closeBrowser);

/**
 * Runs in each worker, and makes a method misbehave if the title asks, as in "plan hang". No input
 * is known to cause a panic, so that is imitated. But "starve" really does use up all 4 GB.
 */
function inWorkers() {
  /* global wasm_bindgen */
  const [engine, instantiate] = [wasm_bindgen.Engine.prototype, WebAssembly.instantiate];
  let memory, settings;
  WebAssembly.instantiate = async (...values) => {
    const instance = await instantiate(...values);
    memory = instance.exports.memory;
    return instance;
  };
  for (const method of ["plan", "download"]) {
    const own = engine[method];
    engine[method] = function (...values) {
      settings = values[0] ?? settings;
      const isAsked = (way) => settings.includes(`"${method} ${way}"`);
      if (isAsked("starve")) memory.grow(65_535 - memory.buffer.byteLength / 65_536);
      if (isAsked("hang")) self.reportPages(1, 4);
      while (isAsked("hang"));
      if (!isAsked("panic")) return own.apply(this, values);
      self.reportPanic("an imitation");
      throw new WebAssembly.RuntimeError("unreachable");
    };
  }
}

async function lesson(test, names = "Ada\nAlan") {
  const tab = await open(test, "make=pdf+worksheet", { inWorkers });
  userFile("class.txt", names);
  await tab.paste("#roster", names);
  await tab.ready();
  return tab;
}

/** The command's own refusal, less the words that only a terminal has. */
function refusalOf(line) {
  return run(`! cardgen ${line} 2>&1`)
    .split("\n")[0]
    .replace(/^error: (--\S+: )?/, "");
}

test("counts whose products wrap round in 32 bits are refused as the command refuses them", async (t) => {
  const tab = await open(t);
  for (const [hash, line] of [
    ["make=pdf&copies=65536&sets=65536", "pdf --copies 65536 --sets 65536"],
    ["make=pdf&layout=single&copies=65536&sets=65536", "pdf --layout single --copies 65536 --sets 65536"],
    ["make=pack+magician&copies=65536&sets=32768", "pack magician --copies 65536 --sets 32768"],
    ["make=pack+match&pairs=26&copies=100000", "pack match --pairs 26 --copies 100000"],
    ["make=pdf&copies=4294967297", "pdf --copies 4294967297"],
    ["make=pdf&max=4294967359", "pdf --max 4294967359"],
    ["make=pdf+worksheet&sets=4294967295", "pdf worksheet --sets 4294967295"],
    ["make=pack+match&pairs=4294967301", "pack match --pairs 4294967301"],
    ["make=match+suggest&count=4294967295", "match suggest --count 4294967295"],
    ["make=png&layout=single&card-size=64x64in&dpi=1024", "png --layout single --card-size 64x64in --dpi 1024"],
  ]) {
    await tab.go(hash);
    const [ours, theirs] = [await tab.text(".notice.fault .what"), refusalOf(line)];
    const numbers = (text) => text.match(/\d[\d,]*\d/g)?.join();
    assert.ok(numbers(theirs), theirs);
    assert.equal(numbers(ours), numbers(theirs), `${ours} / ${theirs}`);
  }
});

test("the last page of the longest publication is drawn", async (t) => {
  const tab = await open(t, "make=pdf&max=3&layout=single&copies=25000");
  assert.equal(await tab.text(".pager [role=status]"), "Page 1 of 50,000");
  const first = await tab.preview();
  await (await tab.find(".desk")).press("End");
  await until(async () => (await tab.text(".pager [role=status]")) === "Page 50,000 of 50,000");
  assert.notDeepEqual(await tab.preview(), first);
  assert.equal(await tab.type("#copies", "25001"), "faulty");
});

test("a newer change supersedes one that never ends", async (t) => {
  const tab = await lesson(t);
  await tab.paste("#title", "plan hang");
  await until(async () => (await tab.hash()).includes("hang"));
  await tab.paste("#title", "Newer");
  await tab.matches();
  assert.match(await tab.text(".command code"), /--title Newer .*--roster/);
});

test("a slow preview can be cancelled, and nothing can then be downloaded", async (t) => {
  const tab = await lesson(t);
  await tab.paste("#title", "plan hang");
  await until(() =>
    tab.inPage(() => document.querySelector(".banner progress")?.checkVisibility({ visibilityProperty: true })),
  );
  assert.equal(await tab.click(".banner button", "Cancel"), "cancelled");
  assert.match(await tab.text(".banner"), /out of date/);
  assert.ok(await tab.has("#download[aria-disabled=true]"));
  await tab.type("#title", "");
  await tab.matches();
});

test("a long download shows its progress, and can be cancelled", async (t) => {
  const tab = await lesson(t);
  await tab.type("#title", "download hang");
  await tab.press("#download");
  await tab.find('dialog progress[value="1"][max="4"]');
  await tab.press("dialog button", "Cancel");
  await until(async () => !(await tab.has("dialog")));
  assert.deepEqual(await tab.texts(".news *, .toast *"), []);
  await tab.type("#title", "");
  await tab.matches();
});

test("the engine reports each file's pages as it makes them", async (t) => {
  const inPage = () => {
    window.reports = [];
    window.Worker = class extends Worker {
      constructor(script) {
        super(script);
        this.addEventListener("message", ({ data }) => data.pages && window.reports.push(data.pages));
      }
    };
  };
  const tab = await open(t, "make=svg&layout=single", { inPage });
  await tab.download();
  assert.deepEqual(
    await tab.inPage(() => window.reports),
    [1, 2, 3, 4, 5, 6].map((done) => [done, 6]),
  );
});

for (const [way, reason] of [
  ["panic", /an imitation/],
  ["starve", /unreachable/],
]) {
  test(`after a ${way} it says so, and carries on with the user's input`, async (t) => {
    const names = Array.from({ length: 60 }, (_, index) => `Pupil n${index}`).join("\n");
    const tab = await lesson(t, names);
    await tab.paste("#title", `plan ${way}`);
    assert.equal(await tab.settled(), "faulty");
    assert.match(await tab.text(".banner"), /out of date.*ran out of memory.*Try again/s);
    assert.match(await tab.text(".banner"), reason);

    await tab.select("#make-format", "png");
    await tab.paste("#title", `download ${way}`);
    await tab.ready();
    await tab.press("#download");
    assert.match(await tab.text(".news .what"), reason);

    await tab.select("#make-format", "pdf");
    await tab.type("#title", "");
    assert.equal(await tab.text("#roster"), names);
    await tab.matches();
  });
}

test("a browser that cannot run the engine is told so", async (t) => {
  const inPage = () => {
    delete window.DecompressionStream;
    // The page passes the fault on to the console.
    window.faults = Object.assign([], { push: () => document.body.toggleAttribute("data-failed", true) });
  };
  const tab = await open(t, "", { inPage, waits: false });
  assert.match(await tab.text("[data-failed] #cannot-start"), /could not start/);
});
