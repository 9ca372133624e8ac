/* global trick, word, board, card, upTo, perform, randomBelow */

/** @type {{spectators: number, cards: {name: string, mark: number}[]}} */
const { spectators, cards } = trick;

/**
 * @typedef {object} State
 * @property {"cut" | "stand" | "named" | "practise" | "judged"} step
 * @property {number} top
 * @property {number} cuts
 * @property {number[]} standing Seats, from 0.
 * @property {number} seat The one that the magician is asked about.
 * @property {number} [guess]
 */

/** @type {(top: number) => number[]} */
const taken = (top) => upTo(spectators).map((seat) => (top + seat) % cards.length);
/** @type {(top: number) => number[]} */
const standersAt = (top) => upTo(spectators).filter((seat) => cards[taken(top)[seat]].mark);
/** @type {(top: number) => string} */
const namesAt = (top) => taken(top).map((at) => cards[at].name).join(", ");

/** @type {(top: number, standing: number[], press?: (seat: number) => void) => Node[]} */
function hands(top, standing, press) {
  const held = taken(top).map((at, seat) => {
    const face = card(at, cards[at].name, press ? () => press(seat) : false);
    face.classList.toggle("marked", standing.includes(seat));
    return Object.assign(face, press && { ariaPressed: String(standing.includes(seat)) });
  });
  return [board(held, { across: spectators })];
}

// In order of name, so as not to show the stack.
const byName = upTo(cards.length).sort((a, b) => cards[a].name.localeCompare(cards[b].name));
/** @type {(press?: (at: number) => void) => Node[]} */
const spread = (press) => [board(byName.map((at) => card(at, cards[at].name, press ? () => press(at) : false)))];

perform(
  spread,
  /** @returns {State} */
  (isTheMagician) => ({ step: isTheMagician ? "practise" : "cut", top: randomBelow(cards.length), cuts: 0, standing: [], seat: randomBelow(spectators) }),
  ({ step, top, cuts, standing, seat, guess }, go) => {
    switch (step) {
      case "cut":
        return {
          prompt: word("stack-play-cut"),
          status: word("stack-play-cuts", cuts),
          scene: spread,
          moves: [
            [word("stack-play-cut-button"), () => go({ top: randomBelow(cards.length), cuts: cuts + 1 })],
            [word("stack-play-take"), () => go({ step: "stand" })],
          ],
        };
      case "stand":
        return {
          prompt: word("stack-say-stand"),
          status: word("stack-play-stand"),
          scene: () => hands(top, standing, (pressed) => go({ standing: upTo(spectators).filter((each) => standing.includes(each) !== (each === pressed)) })),
          moves: [[word("stack-play-ready"), () => go({ step: "named" })]],
        };
      case "named": {
        const read = upTo(cards.length).findIndex((start) => standersAt(start).join() === standing.join());
        return { prompt: word("stack-play-named", namesAt(read)), status: read === top ? "" : word("stack-play-slip", namesAt(top)), scene: () => hands(read, standing) };
      }
      case "practise": {
        const standers = standersAt(top).map((each) => each + 1).join(", ") || "–";
        return { prompt: word("stack-play-practise", standers, seat + 1), scene: () => spread((at) => go({ step: "judged", guess: at })), moves: [] };
      }
      default:
        return { prompt: word(guess === taken(top)[seat] ? "stack-play-right" : "stack-play-wrong", cards[taken(top)[seat]].name), scene: () => hands(top, [seat]) };
    }
  },
);
