// Pictures in a format that the engine lacks but the browser has, such as an iPad's HEIC.
import { el } from "./dom.js";

const THE_ENGINES_OWN = /\.(a?png|jpe?g|jpe|jfif|webp|gif|bmp|dib|svg)$/i;
/** In pixels: 300 dpi across a page, and within the smallest canvas that browsers allow. */
const LONGEST_SIDE = 2500;

/**
 * One at a time, to spare memory. What the browser cannot show is left for the engine to refuse.
 * @param {File[]} files
 * @returns {Promise<File[]>}
 */
export async function readablePictures(files) {
  const readable = [];
  for (const file of files) readable.push(THE_ENGINES_OWN.test(file.name) ? file : await repainted(file));
  return readable;
}

/**
 * @param {File} file
 * @returns {Promise<File>}
 */
async function repainted(file) {
  const image = el("img", { src: URL.createObjectURL(file) });
  const isShown = await image.decode().then(
    () => true,
    () => false,
  );
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
  const canvas = el("canvas", { width, height });
  if (isShown) canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  URL.revokeObjectURL(image.src);
  // Only a camera's format is sure to have no clear parts.
  const ending = /\.hei[cf]$/i.test(file.name) ? "jpeg" : "png";
  /** @type {Blob | null} */
  const copy = isShown ? await new Promise((done) => canvas.toBlob(done, `image/${ending}`, 0.92)) : null;
  return copy ? new File([copy], `${file.name.replace(/\.\w+$/, "")}.${ending}`) : file;
}
