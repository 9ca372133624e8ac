/* global trick, word, board, cell, shuffled, upTo, perform, randomBelow */

/** @type {{total: number, grid: number[][]}} */
const { total, grid } = trick;
const side = grid.length;

/**
 * @typedef {object} State
 * @property {number[]} cells Row by row.
 * @property {number[]} rings
 * @property {number[]} [offered] Totals for the magician to choose among.
 * @property {number} [said] The total that was chosen, or opened.
 */

/** @type {(a: number, b: number) => boolean} */
const shareALine = (a, b) => a % side === b % side || Math.floor(a / side) === Math.floor(b / side);
/** @type {(cells: number[], rings: number[]) => number} */
const sumOf = (cells, rings) => rings.reduce((sum, at) => sum + cells[at], 0);
const diagonal = upTo(side).map((line) => line * side + line);

/** @type {(cells: number[], rings: number[], ring?: (at: number) => void) => Node[]} */
function ringed(cells, rings, ring) {
  const drawn = cells.map((number, at) => {
    const state = rings.includes(at) ? "marked" : rings.some((other) => shareALine(at, other)) ? "struck" : "";
    return cell(`cell ${state}`, String(number), String(number), !state && ring ? () => ring(at) : false);
  });
  return [board(drawn, { across: side })];
}

/** @returns {State} A new table, with its total and three near misses. */
function practice() {
  const [rows, columns] = [0, 1].map(() => shuffled(upTo(12)).slice(0, side));
  const cells = rows.flatMap((row) => columns.map((column) => row + column + 1));
  const least = sumOf(cells, diagonal) - randomBelow(4);
  return { cells, rings: [], offered: upTo(4).map((more) => least + more) };
}

perform(
  () => ringed(grid.flat(), []),
  /** @returns {State} */
  (isTheMagician) => (isTheMagician ? practice() : { cells: grid.flat(), rings: [] }),
  ({ cells, rings, offered, said }, go) => {
    const scene = () => ringed(cells, rings, (at) => go({ rings: [...rings, at] }));
    const sum = rings.map((at) => cells[at]).join(" + ");
    if (said !== undefined) {
      const real = sumOf(cells, rings);
      const prompt = offered ? word(said === real ? "force-play-right" : "force-play-wrong", real) : word("force-play-foretold", said);
      return { prompt, scene, status: `${sum} = ${real}` };
    }
    if (offered) {
      const finished = rings.length === side ? rings : diagonal;
      return { prompt: word("force-play-practise"), scene, status: sum || word("force-play-hint"), moves: offered.map((each) => [String(each), () => go({ said: each, rings: finished })]) };
    }
    if (rings.length < side) return { prompt: word("force-play-ring"), scene, status: sum, moves: [] };
    return { prompt: word("force-play-add"), scene, status: sum, moves: [[word("force-play-open"), () => go({ said: total })]] };
  },
);
