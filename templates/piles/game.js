/* global trick, word, board, cell, card, shuffled, upTo, perform, randomBelow */

/** @type {{piles: number, deals: number, cards: string[], places: {above: number[]}[]}} */
const { piles, deals, cards, places } = trick;

/**
 * @typedef {object} State
 * @property {number[]} pack From the top.
 * @property {number} deal How many are done.
 * @property {number} [place] From 0.
 * @property {number} [theirs] The card, if the page is the spectator.
 */

/** @type {(pack: number[]) => number[][]} */
const dealt = (pack) => upTo(piles).map((pile) => pack.filter((_, at) => at % piles === pile));

/** @type {(pack: number[], pile: number, above: number) => number[]} */
function gathered(pack, pile, above) {
  const all = dealt(pack);
  all.splice(above, 0, ...all.splice(pile, 1));
  return all.flat();
}

/** @type {(pack: number[], marked?: number) => HTMLElement[]} */
const faces = (pack, marked) => pack.map((each) => Object.assign(card(each, cards[each]), each === marked && { className: "card marked" }));

/** @type {(pack: number[], pile: number, classes: string, press: (() => void) | false) => HTMLElement} */
function pileOf(pack, pile, classes, press) {
  const held = dealt(pack)[pile];
  const name = `${word("piles-play-pile", pile + 1)}: ${held.map((each) => cards[each]).join(", ")}`;
  return cell(classes, name, board(faces(held), { bands: piles }), press);
}

perform(
  () => [board(faces(upTo(cards.length)))],
  /** @returns {State} */
  (isTheMagician) => ({
    pack: shuffled(upTo(cards.length)),
    deal: 0,
    ...(isTheMagician && { place: randomBelow(cards.length), theirs: randomBelow(cards.length) }),
  }),
  ({ pack, deal, place, theirs }, go) => {
    if (place === undefined) {
      const numbers = () => upTo(cards.length).map((each) => cell("cell", String(each + 1), String(each + 1), () => go({ place: each })));
      return { prompt: word("piles-play-think"), scene: () => [board(faces(pack), { bands: 2 }), board(numbers(), { bands: 2 })], moves: [] };
    }
    const { above } = places[place];
    if (deal === deals) {
      const at = theirs === undefined ? place : pack.indexOf(theirs);
      const judged = word(at === place ? "piles-play-right" : "piles-play-wrong", at + 1, above.join(", "));
      const prompt = theirs === undefined ? word("piles-play-found", place + 1, cards[pack[at]]) : judged;
      return { prompt, scene: () => [board(faces(pack, pack[at]))] };
    }
    /** @type {(pile: number, count: number) => () => void} */
    const gather = (pile, count) => () => go({ pack: gathered(pack, pile, count), deal: deal + 1 });
    if (theirs === undefined) {
      const scene = () => upTo(piles).map((pile) => pileOf(pack, pile, "pile", gather(pile, above[deal])));
      return { prompt: word("piles-play-point", deal + 1), scene, moves: [] };
    }
    const shown = pack.indexOf(theirs) % piles;
    return {
      prompt: word("piles-play-gather", place + 1),
      status: word("piles-play-deal", deal + 1, deals),
      scene: () => upTo(piles).map((pile) => pileOf(pack, pile, pile === shown ? "pile chosen" : "pile", false)),
      moves: upTo(piles).map((count) => [String(count), gather(shown, count)]),
    };
  },
);
