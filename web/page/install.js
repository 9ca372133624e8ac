// On a host, lets the browser install the page and keep it for use offline.
import { el } from "./dom.js";

/** @returns {void} */
export function offerToInstall() {
  if (!location.protocol.startsWith("http")) return;
  // The manifest asks for a window with a Back button, since that is Undo.
  document.head.append(
    el("link", { rel: "manifest", href: "cardgen.webmanifest" }),
    el("link", { rel: "apple-touch-icon", href: "cardgen-192.png" }),
  );
  // A host may have the page alone, which needs nothing else.
  // eslint-disable-next-line no-restricted-properties -- It is told nothing, and keeps only the app's own files.
  navigator.serviceWorker?.register("cardgen-sw.js").catch(() => {});
}
