// Keeps the app's own files, so that it opens offline. It stores nothing that the page asks for or
// makes. A new release waits until every tab of the old one has closed, so no work is interrupted.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other apps, and other copies of this one, may share the host's caches. */
const OURS = `cardgen ${scope} `;
const CACHE = `${OURS}{{release}}`;
const FILES = ["cardgen.webmanifest", "cardgen-192.png", "cardgen-512.png"].map((name) => scope + name);

/** @returns {Promise<void>} */
async function keepThisRelease() {
  // A host may serve the old page for a while after the new worker. The browser then tries again later.
  const page = new Request(scope, { cache: "no-cache", integrity: "{{page}}" });
  await (await caches.open(CACHE)).addAll([page, ...FILES.map((file) => new Request(file, { cache: "no-cache" }))]);
}

/** @returns {Promise<void>} */
async function forgetOtherReleases() {
  for (const name of await caches.keys()) if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const file = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (file !== scope && !FILES.includes(file)) return;
  event.respondWith(caches.match(file, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});
