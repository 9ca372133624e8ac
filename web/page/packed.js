// Reads the base 85 that build/src/packed.rs writes.

const DIGIT_VALUES = Uint8Array.from({ length: 127 }, (_, code) => (code === 126 ? 60 : code) - 41);

/**
 * @param {string} text
 * @returns {Bytes}
 */
export function fromBase85(text) {
  const codes = new TextEncoder().encode(text);
  const count = (codes.length - 1) / 5;
  const words = new DataView(new ArrayBuffer(4 * count));
  for (let index = 0; index < count; index++) {
    let value = 0;
    for (let place = 0; place < 5; place++) value = (Math.imul(value, 85) + DIGIT_VALUES[codes[5 * index + place]]) | 0;
    words.setInt32(4 * index, value);
  }
  return new Uint8Array(words.buffer, 0, 4 * count - DIGIT_VALUES[codes[5 * count]]);
}

/**
 * One of the things that the build packed into the page.
 * @param {Element | null} element
 * @returns {Response}
 */
export function unpacked(element) {
  const bytes = fromBase85(element?.textContent ?? "");
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}
