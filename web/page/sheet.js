// A page as a picture for the desk.
import { blobAddress, el } from "./dom.js";

/**
 * @param {BlobPart} svg
 * @param {string} alt
 * @returns {Promise<HTMLImageElement>} Decoded, so that it can take another's place without a flash.
 */
export async function sheetImage(svg, alt) {
  const image = el("img", { src: blobAddress(svg, "image/svg+xml"), alt });
  await image.decode();
  image.style.setProperty("--shape", String(image.naturalWidth / image.naturalHeight));
  return image;
}
