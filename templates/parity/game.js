/* global trick, word, board, cell, upTo, perform, randomBelow */

/** @type {number} */
const full = trick.grid.length;

/**
 * @typedef {object} State
 * @property {"lay" | "turn" | "found" | "add" | "find" | "judged"} step
 * @property {number[]} tiles Row by row, with 1 for dark.
 * @property {number} [guess]
 */

/** @type {(at: number) => [number, number]} From 1. */
const placeOf = (at) => [Math.floor(at / full) + 1, (at % full) + 1];
/** @type {(at: number) => boolean} */
const isAdded = (at) => placeOf(at).includes(full);
/** @type {(tiles: number[], at: number) => number[]} */
const turned = (tiles, at) => tiles.map((dark, each) => (each === at ? 1 - dark : dark));

/** @type {(tiles: number[]) => number[][]} The odd rows, and the odd columns. */
const oddLines = (tiles) =>
  [0, 1].map((way) => upTo(full).filter((line) => tiles.filter((dark, at) => dark && placeOf(at)[way] === line + 1).length % 2));

/** @type {(tiles: number[]) => number[]} */
function evened(tiles) {
  const rows = oddLines(tiles)[0].reduce((so, row) => turned(so, row * full + full - 1), tiles);
  return oddLines(rows)[1].reduce((so, column) => turned(so, (full - 1) * full + column), rows);
}

/** @type {(tiles: number[], at: number, classes?: string, press?: (() => void) | false) => HTMLElement} */
const tile = (tiles, at, classes = "", press = false) =>
  cell(`cell ${tiles[at] ? "dark" : ""} ${classes}`, word(tiles[at] ? "parity-play-dark" : "parity-play-light", ...placeOf(at)), "", press);

const everyTile = upTo(full * full);

perform(
  () => [board(everyTile.map((at) => tile(trick.grid.flat(), at)), { across: full })],
  /** @returns {State} */
  (isTheMagician) => ({ step: isTheMagician ? "add" : "lay", tiles: everyTile.map((at) => (isAdded(at) ? 0 : randomBelow(2))) }),
  ({ step, tiles, guess }, go) => {
    /** @type {(draw: (at: number) => HTMLElement) => () => Node[]} */
    const square = (draw) => () => [board(everyTile.map(draw), { across: full })];
    const turn = (/** @type {number} */ at) => () => go({ tiles: turned(tiles, at) });
    const [rows, columns] = oddLines(tiles);
    switch (step) {
      case "lay":
        return {
          prompt: word("parity-play-lay"),
          scene: () => [board(everyTile.filter((at) => !isAdded(at)).map((at) => tile(tiles, at, "", turn(at))), { across: full - 1 })],
          moves: [[word("parity-play-ready"), () => go({ step: "turn", tiles: evened(tiles) })]],
        };
      case "turn":
        return { prompt: word("parity-play-turn"), scene: square((at) => tile(tiles, at, "", () => go({ step: "found", tiles: turned(tiles, at) }))), moves: [] };
      case "add": {
        const odd = rows.length + columns.length;
        return {
          prompt: word("parity-play-add"),
          status: word("parity-play-odd", odd),
          scene: square((at) => (isAdded(at) ? tile(tiles, at, "extra", turn(at)) : tile(tiles, at))),
          moves: odd ? [] : [[word("parity-play-ready"), () => go({ step: "find", tiles: turned(tiles, randomBelow(tiles.length)) })]],
        };
      }
      case "find":
        return { prompt: word("parity-play-find"), scene: square((at) => tile(tiles, at, "", () => go({ step: "judged", guess: at }))), moves: [] };
      default: {
        const crossing = rows[0] * full + columns[0];
        const judged = guess === crossing ? "parity-play-right" : "parity-play-wrong";
        return { prompt: word(step === "found" ? "parity-play-found" : judged, ...placeOf(crossing)), scene: square((at) => tile(tiles, at, at === crossing ? "marked" : "")) };
      }
    }
  },
);
