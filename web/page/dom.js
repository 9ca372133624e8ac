// Making elements. Text only ever goes in as text.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * An attribute that starts with `on` is a listener, and one that is false or null is left off.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...Child} children
 * @returns {void}
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Leaves the same text alone, which a screen reader would otherwise say again.
 * @param {Element} element
 * @param {string} text
 * @returns {void}
 */
export function retext(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Likewise for a box, whose caret would otherwise jump.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {string} text
 * @returns {void}
 */
export function retype(box, text) {
  if (box.value !== text) box.value = text;
}

/**
 * Like `fill`, but it leaves the elements alone, and so the focus too, if they are there already.
 * @param {Element} element
 * @param {Element[]} children
 * @returns {void}
 */
export function arrange(element, children) {
  const present = [...element.children];
  if (present.length !== children.length || present.some((child, index) => child !== children[index])) {
    const focused = document.activeElement;
    element.replaceChildren(...children);
    if (focused instanceof HTMLElement && element.contains(focused)) focused.focus({ preventScroll: true });
  }
}

/**
 * @param {Child | Child[]} content
 * @param {() => unknown} onclick
 * @param {Parameters<typeof el>[1]} attributes
 * @returns {HTMLButtonElement}
 */
export function button(content, onclick, attributes = {}) {
  return el("button", { type: "button", onclick, ...attributes }, ...[content].flat());
}

/**
 * A box that the browser neither remembers nor sends off to be spell-checked.
 * @param {Parameters<typeof el>[1]} attributes
 * @returns {HTMLInputElement}
 */
export function textBox(attributes) {
  return el("input", { type: "text", autocomplete: "off", spellcheck: "false", dir: "auto", ...attributes });
}

/**
 * @param {HTMLSelectElement} select
 * @param {Choice[]} choices
 * @param {string} chosen
 * @returns {void}
 */
export function offer(select, choices, chosen) {
  const isSame =
    select.length === choices.length &&
    choices.every(
      ({ value, label }, index) => select.options[index].value === value && select.options[index].text === label,
    );
  if (!isSame) fill(select, ...choices.map(({ value, label }) => el("option", { value }, label)));
  select.value = chosen;
}

/** Drawn on a grid of 24, with a round pen. */
const ICONS = {
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  play: "M8 5v14l11-7z",
  present: "M3 5h18v11H3zM12 16v4m-4 0h8",
  back: "m14 6-6 6 6 6",
  on: "m10 6 6 6-6 6",
  smaller: "M6 12h12",
  larger: "M6 12h12M12 6v12",
  close: "M6 6l12 12M18 6 6 18",
  lock: "M6 11h12v9H6zM9 11V8a3 3 0 0 1 6 0v3",
  cards: "M10 4h10v15H10zM7 6 3 7.5l4.5 13L11 19.5",
};

/**
 * @param {keyof typeof ICONS} name
 * @returns {SVGSVGElement}
 */
export function icon(name) {
  const space = "http://www.w3.org/2000/svg";
  const [svg, path] = [document.createElementNS(space, "svg"), document.createElementNS(space, "path")];
  Object.entries({ viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" }).forEach(([key, value]) =>
    svg.setAttribute(key, value),
  );
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

/**
 * @param {BlobPart} bytes
 * @param {string} type
 * @returns {string}
 */
export function blobAddress(bytes, type) {
  return URL.createObjectURL(new Blob([bytes], { type }));
}

/** Long enough for a browser to have begun reading a download. */
const DOWNLOAD_MILLISECONDS = 60_000;

/**
 * @param {string} name
 * @param {BlobPart} bytes
 * @returns {void}
 */
export function saveFile(name, bytes) {
  const href = blobAddress(bytes, name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream");
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
