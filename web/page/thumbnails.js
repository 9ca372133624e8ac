// Small pictures of real pages, drawn once the first preview is up.
import { blobAddress, el } from "./dom.js";
import { helper } from "./engine.js";
import { settled } from "./store.js";
import { speech } from "./words.js";

/** @type {Map<string, Promise<string>>} */
const drawn = new Map();
/** @type {Promise<unknown>} One at a time, so that the helper's other jobs can come between. */
let lastThumbnail = Promise.resolve();

/**
 * @param {Sample} sample
 * @returns {HTMLImageElement}
 */
export function thumbnail([settings, page]) {
  const all = Object.entries({ ...settings, lang: speech.language });
  const key = JSON.stringify([all, page]);
  const draw = async () => {
    await settled();
    /** @type {[Plan, Bytes]} */
    const [, svg] = await helper.make(all, ["page", 0, page]);
    return blobAddress(svg, "image/svg+xml");
  };
  const address = drawn.get(key) ?? (lastThumbnail = lastThumbnail.then(draw, draw));
  drawn.set(key, /** @type {Promise<string>} */ (address));
  const image = el("img", { alt: "", class: "thumbnail" });
  // It is only an ornament, so without it the page is still whole.
  address.then(
    (source) => (image.src = String(source)),
    () => drawn.delete(key),
  );
  return image;
}
