// Download and Print. Each plans afresh from the form, so that it cannot differ from it.
import { showDialog } from "./dialog.js";
import { blobAddress, el, saveFile } from "./dom.js";
import { labelOfPart } from "./preview.js";
import { withProgress } from "./progress.js";
import { store } from "./store.js";
import { word } from "./words.js";

/** @returns {Promise<string>} What to tell the user. */
export async function download() {
  /** @type {[Plan, Bytes]} */
  const [plan, bytes] = await withProgress((engine) => engine.make(store.job, ["download"]));
  saveFile(plan.download, bytes);
  return word("app-downloaded", { name: plan.download });
}

/**
 * Prints the PDF and not the preview, since only that is true to size.
 * @param {number} part
 * @returns {Promise<string | undefined>} What to tell the user.
 */
export async function printPart(part) {
  /** @type {[Plan, Bytes]} */
  const [plan, pdf] = await withProgress((engine) => engine.make(store.job, ["pdf", part]));
  if (!navigator.pdfViewerEnabled || isAnIPhoneOrIPad()) {
    const name = `${plan.parts[part].name}.pdf`;
    saveFile(name, pdf);
    return word("app-print-the-download", { name });
  }
  const src = blobAddress(pdf, "application/pdf");
  const startPrinting = () => {
    try {
      frame.contentWindow?.print();
    } catch {
      // Some browsers keep their PDF viewer out of a page's reach. It has a print button of its own.
    }
  };
  const frame = el("iframe", { src, title: word("app-the-pdf"), onload: startPrinting });
  const advice = el(
    "p",
    {},
    word("app-print-advice"),
    " ",
    el("a", { href: src, target: "_blank" }, word("app-open-pdf")),
  );
  showDialog(word("app-print-part", { part: labelOfPart(plan.parts[part]) }), "large", advice, frame).addEventListener(
    "close",
    () => URL.revokeObjectURL(src),
  );
}

/**
 * Every browser on one prints only the first page of a PDF in a frame, or none. An iPad says that it is a Mac.
 * @returns {boolean}
 */
function isAnIPhoneOrIPad() {
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}
