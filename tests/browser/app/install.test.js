// From a host, the page can be installed and opened offline, and is updated between two uses.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, test } from "node:test";
import { startHost } from "./browser.js";
import { textOfPdf, unpack } from "./command.js";
import { closeBrowser, open, until } from "./tab.js";

after(closeBrowser);

async function visit(t, host, hash = "") {
  const tab = await open(t, hash, { address: host.address });
  await until(() => tab.inPage(async () => (await navigator.serviceWorker.ready).active.state === "activated"));
  return tab;
}

/** Puts a later release's worker on the host, and gives the page that goes with it. */
function publishWorker({ files }) {
  const page = String(files.get("index.html")).replace("<head>", '<head><meta name="later">');
  const digest = createHash("sha256").update(page).digest("base64");
  files.set("cardgen-sw.js", String(files.get("cardgen-sw.js")).replace(/sha256-[^"`]+/g, `sha256-${digest}`));
  return page;
}

/** Gives the state that a new worker comes to. */
function checkForUpdate() {
  return new Promise((done) =>
    navigator.serviceWorker.ready.then((registration) => {
      registration.onupdatefound = () => (registration.installing.onstatechange = ({ target }) => done(target.state));
      registration.update();
    }),
  );
}

test("Chromium finds nothing to stop it being installed", async (t) => {
  const session = await (await visit(t, await startHost())).page.createCDPSession();
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).name], [[], "cardgen"]);
  assert.deepEqual(await session.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
});

test("after one visit it opens with its host gone, from any of its addresses", async (t) => {
  const host = await startHost();
  await (await visit(t, host)).page.close();
  host.stop();
  for (const ending of ["", "index.html", "?from=email"]) {
    const tab = await open(t, "make=pdf&scheme=fibonacci", { address: host.address + ending });
    await tab.matches("cardgen pdf --scheme fibonacci");
  }
});

test("an update waits until the last tab has closed, and then takes the old release's place", async (t) => {
  const host = await startHost();
  await (await visit(t, host)).page.close();
  const tab = await visit(t, host, "make=pack+classroom");
  await tab.inPage(() => caches.open("another app's"));
  await tab.type("#roster", "Quenby\nZebedee");

  const later = publishWorker(host);
  assert.equal(await tab.inPage(checkForUpdate), "redundant", "the old page was kept as the new one");
  host.files.set("index.html", later);
  assert.equal(await tab.inPage(checkForUpdate), "installed");
  await tab.reload();
  assert.ok(!(await tab.has("meta[name=later]")));
  assert.match(textOfPdf(unpack(await tab.download()).get("worksheets.pdf")), /Zebedee/);

  await tab.page.close();
  host.stop();
  const next = await until(async () => {
    const next = await open(t, "", { address: host.address });
    return (await next.has("meta[name=later]")) ? next : next.page.close();
  });
  const names = await next.inPage(() => caches.keys());
  assert.deepEqual([names.length, names.includes("another app's")], [2, true]);
});

test("the rest of a site is left alone, and the page works if it is hosted alone", async (t) => {
  const host = await startHost();
  const tab = await visit(t, host);
  host.files.set("timetable.html", "<title>Timetable</title>");
  const neighbour = await open(t, "", { address: `${host.address}timetable.html`, waits: false });
  assert.equal(await neighbour.page.title(), "Timetable");
  assert.equal(await tab.inPage(() => caches.match("timetable.html")), undefined);

  const bare = await startHost();
  [...bare.files.keys()].filter((name) => name !== "index.html").forEach((name) => bare.files.delete(name));
  await (await open(t, "", { address: bare.address })).matches();
});
