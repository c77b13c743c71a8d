// From taps to moves, by the referee's labels and layout alone.
//
// A choice has the `moves` that it makes, their `text` and `notation`, and:
//   target  the spot that is tapped to make it. A choice without one gets a button
//   piece   the spot of what moves, which can be tapped first to see where it may go
//   detail  a spot that tells it from others with the same target
//   shown   the target is marked even if no piece is picked
//   hidden  it is offered only once its piece is picked
//   asks    a tap on the target asks before it moves
// A game's module may dress it with a `short` text, a `heading`, a `badge` and a `caution`.
// With an `opener`, a button of those words does what a tap on the target does.

import { moduleOf } from "./games/module.js";

/** A piece with more moves than this goes almost anywhere, so a stray tap would move it. */
const FEW = 8;

/** One for each legal move, in their order. */
export function choicesOf(game) {
  const { legal_moves, labels } = game.position;
  const { dress } = moduleOf(game.record.game);
  const spotsOf = (label) => (game.layout && game.picture ? label.spots : []);
  const counts = new Set(labels.map((label) => spotsOf(label).length));
  const movesFrom = new Map();
  for (const [first] of labels.map(spotsOf)) movesFrom.set(first, 1 + (movesFrom.get(first) ?? 0));

  const taps = ([first, second]) => {
    if (first === undefined) return {};
    // One tap is enough where every move is one tap. Elsewhere it may be meant as half of two.
    if (second === undefined) {
      return { target: first, shown: !counts.has(2), asks: counts.size > 1 };
    }
    if (!game.layout.areAlike(first, second)) {
      return { target: first, detail: second, shown: true, asks: true };
    }
    const roams = movesFrom.get(first) > FEW;
    const shown = !counts.has(1) && !roams;
    return { piece: first, target: second, shown, hidden: roams, asks: roams };
  };
  return legal_moves.map((move, index) => {
    const { text, notation } = labels[index];
    return { moves: [move], text, notation, ...taps(spotsOf(labels[index])), ...dress(move, game) };
  });
}

/** A roll may be written with or without its die. */
export function findChoice(choices, notation) {
  const exact = choices.find((choice) => choice.notation === notation);
  const isRoll = (words) => words.split(" ")[0] === "roll";
  return exact ?? choices.find((choice) => isRoll(notation) && isRoll(choice.notation));
}

/** Moves with a `caution` come to the same if their module has given them one `text`. */
export function distinct(choices) {
  const texts = new Set();
  return choices.filter(({ text, caution }) => !caution || (!texts.has(text) && texts.add(text)));
}

/** The person has picked a piece, or is asked which of the `offers` to make. */
export const NOTHING = { piece: null, spot: null, offers: [] };

function marked(choices, { piece }) {
  return choices.filter((choice) => (piece ? choice.piece === piece : choice.shown));
}

/**
 * What a tap on this spot, or on none, leads to: a `choice`, or else a new `picked`. A tap that
 * makes no move also gives the spots that are `unexplained`.
 */
export function tap(choices, picked, spot) {
  if (!spot) return { picked: NOTHING };
  const detailed = picked.offers.filter((choice) => choice.detail === spot);
  if (detailed.length === 1) return { choice: detailed[0] };
  if (spot === picked.spot) return { picked: NOTHING };
  // A piece that could also go elsewhere is picked first, even where a move ends on its spot.
  const isPiece = choices.some((choice) => choice.piece === spot && choice.target !== spot);
  const there = marked(choices, picked).filter((choice) => choice.target === spot);
  if (isPiece && !picked.piece) return { picked: { ...NOTHING, piece: spot } };
  if (there.length === 1 && !there[0].asks) return { choice: there[0] };
  if (there.length > 0) return { picked: { piece: picked.piece, spot, offers: distinct(there) } };
  if (spot === picked.piece) return { picked: NOTHING };
  if (isPiece) return { picked: { ...NOTHING, piece: spot } };
  const offers = distinct(choices.filter((choice) => choice.target === spot && !choice.hidden));
  const spots = [picked.piece, spot].filter(Boolean);
  if (offers.length === 0) {
    return { picked: { ...NOTHING, piece: picked.piece }, unexplained: spots };
  }
  return { picked: { ...NOTHING, spot, offers }, unexplained: picked.piece && spots };
}

/** The spots to mark on the board, by the kind of mark. */
export function marks(choices, picked) {
  const spots = (list) => [...new Set(list)].filter(Boolean);
  const paths = picked.offers.flatMap((offer) => offer.path ?? []);
  return {
    piece: picked.piece ? [] : spots(choices.map((choice) => choice.piece)),
    target: spots(marked(choices, picked).map((choice) => choice.target)),
    picked: spots([picked.piece, picked.spot, ...paths]),
  };
}
