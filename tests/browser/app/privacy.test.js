// Nothing leaves the computer, and the page holds nothing that it may not.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { fromBase85 } from "../../../web/page/packed.js";
import { PAGE, ROOT, startHost } from "./browser.js";
import { copyOf, textOfPdf, unpack, userFile } from "./command.js";
import { at, closeBrowser, open, until } from "./tab.js";

after(closeBrowser);

const strangeRequests = ({ requests, files }) =>
  requests.filter((url) => url !== "/cardgen/" && !files.has(url.replace("/cardgen/", "")));

test("a lesson is made with no request but for the app, and no name in the address, in storage or in the cache", async (t) => {
  const host = await startHost();
  const inPage = () => {
    window.addresses = [];
    for (const method of ["pushState", "replaceState"]) {
      const own = history[method].bind(history);
      history[method] = (...values) => (window.addresses.push(JSON.stringify(values)), own(...values));
    }
  };
  const tab = await open(t, "", { address: host.address, inPage });
  await tab.inPage(() => navigator.serviceWorker.ready.then(() => {}));
  await tab.reload();
  const asked = [];
  tab.page.on("request", (request) => asked.push(request.url()));
  assert.match(await tab.text(".privacy"), /Nothing leaves this computer/);
  await tab.click(".starts button", "A lesson");
  await tab.type("#roster", "Quenby\nZebedee");
  await tab.choose("roster", userFile("Quenby.csv", "Quenby,x\nZebedee,y\nAda,z\n"));
  await tab.type(at("roster", "input[name=column]"), "Quenby\n");
  await tab.choose("font", copyOf("fonts/SourceSans3-It.ttf", "Quenby.ttf"));
  await tab.ready();
  assert.match(textOfPdf(unpack(await tab.download()).get("worksheets.pdf")), /Zebedee/);
  await tab.press("#play");
  await tab.find("dialog iframe");

  const traces = await tab.inPage(async () => ({
    addresses: [...window.addresses, document.title, window.name].join(),
    stored: [localStorage.length, sessionStorage.length, document.cookie.length, (await indexedDB.databases()).length],
    cached: await Promise.all(
      (await caches.keys()).map(async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url).sort()),
    ),
    remembered: document.querySelectorAll(":is(textarea, [type=text]):not([autocomplete=off][spellcheck=false])")
      .length,
  }));
  assert.match(traces.addresses, /roster=your-file/);
  assert.doesNotMatch(traces.addresses, /Quenby|Zebedee/i);
  assert.deepEqual([traces.stored, traces.remembered], [[0, 0, 0, 0], 0]);
  const own = ["", "cardgen-192.png", "cardgen-512.png", "cardgen.webmanifest"].map((name) => host.address + name);
  assert.deepEqual(traces.cached, [own]);
  assert.deepEqual(
    asked.filter((url) => !/^(blob|data|about):/.test(url) && !own.includes(url)),
    [],
  );
  assert.deepEqual(strangeRequests(host), []);
});

test("the policy stops the page and its workers from connecting even to their own host", async (t) => {
  const host = await startHost();
  const inWorkers = () => {
    const outcome = fetch(`${location.origin}/worker`).then(
      () => "sent",
      () => "stopped",
    );
    const channel = new BroadcastChannel("test");
    channel.onmessage = async () => channel.postMessage(await outcome);
  };
  const tab = await open(t, "", { address: host.address, inWorkers });
  const other = await startHost();
  const attempt = async (elsewhere) => {
    const add = (tag, properties) => document.body.appendChild(Object.assign(document.createElement(tag), properties));
    fetch("/fetch").catch(() => {});
    add("img", { src: `${elsewhere}img` });
    add("script", { src: "/script" });
    add("iframe", { src: "/frame" });
    add("link", { rel: "stylesheet", href: "/style" });
    add("script", { textContent: "window.ran = true" });
    const channel = new BroadcastChannel("test");
    channel.postMessage("");
    return new Promise((done) => (channel.onmessage = ({ data }) => done(data)));
  };
  assert.equal(await tab.inPage(attempt, other.address), "stopped");
  await until(() => tab.inPage(() => window.faults.length >= 6));
  assert.equal(await tab.inPage(() => (window.faults.splice(0), window.ran)), undefined);
  assert.deepEqual([strangeRequests(host), other.requests], [[], []]);
});

test("the page holds none of the builder's folders, and shows its licences", async (t) => {
  const html = readFileSync(PAGE, "utf8");
  const wasm = gunzipSync(fromBase85(html.match(/id="wasm"[^>]*>([^<]*)/)[1]));
  assert.ok(html.length < 9e6 && wasm.includes("app-title"));
  for (const text of [`${homedir()}/.cargo`, ROOT]) assert.ok(!wasm.includes(text), text);
  const tab = await open(t);
  await tab.press("#credits");
  const licences = await tab.text("dialog");
  for (const text of ["SIL OPEN FONT LICENSE", "Apache License", "printpdf", "SourceSans3", "Vesco"])
    assert.ok(licences.includes(text), text);
});
