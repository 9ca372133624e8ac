// Shows the sheet that the page opens on, before the browser has read as far as the engine.
import { unpacked } from "./packed.js";
import { sheetImage } from "./sheet.js";

const sheets = [...document.querySelectorAll(/** @type {"script"} */ ("script[data-sheet]"))];

/**
 * @param {string} tag
 * @returns {HTMLScriptElement | undefined} That of its own language, or else of a relative.
 */
function sheetFor(tag) {
  const isRelated = (/** @type {HTMLElement} */ sheet) => sheet.dataset.sheet?.split("-")[0] === tag.split("-")[0];
  return sheets.find((sheet) => sheet.dataset.sheet === tag) ?? sheets.find(isRelated);
}

// A link asks for something else.
if (!location.hash) {
  const svg = await unpacked(navigator.languages.map(sheetFor).find(Boolean) ?? sheets[0]).arrayBuffer();
  const image = await sheetImage(svg, "");
  document.querySelector(".sheet:empty")?.append(image);
}
