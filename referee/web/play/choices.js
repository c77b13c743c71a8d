// From taps to moves. A *spot* is a hex, a field or a claim of the picture, such as "hex:h7".
//
// Each legal move becomes a choice, to which its game's module gives:
//   label   the move in words
//   short   fewer words for its button, if any, with a `badge` or a `die` to show
//   group   its heading in the list of moves
//   target  the spot that is tapped to make it. A move without one gets a button
//   piece   the spot of what moves, which can be tapped first to see where it may go
//   shown   the target is marked even if no piece is picked
//   hidden  the move is offered only once its piece is picked
//   asks    a tap on the target asks before it moves

import { GAMES } from "./games/index.js";

/** Gives a function that makes a move into a choice. */
export function describer({ record, position, board }) {
  const kinds = GAMES[record.game].moves(position.state, board);
  return (move) => ({ move, label: move.type, group: "Other", ...kinds[move.type]?.(move) });
}

/** The person has picked a piece, or tapped a spot and is asked which of its `offers` to make. */
export const NOTHING = { piece: null, spot: null, offers: [] };

function marked(choices, { piece }) {
  return choices.filter((choice) => (piece ? choice.piece === piece : choice.shown));
}

/** What a tap on this spot, or on none, leads to: `{move}`, or else a new `{picked}`. */
export function tap(choices, picked, spot) {
  if (!spot) return { picked: NOTHING };
  const there = marked(choices, picked).filter((choice) => choice.target === spot);
  if (there.length === 1 && !there[0].asks) return { move: there[0].move };
  if (there.length > 0) return { picked: { ...picked, spot, offers: there } };
  if (spot === picked.piece || spot === picked.spot) return { picked: NOTHING };
  if (choices.some((choice) => choice.piece === spot)) {
    return { picked: { ...NOTHING, piece: spot } };
  }
  const offers = choices.filter((choice) => choice.target === spot && !choice.hidden);
  return { picked: offers.length > 0 ? { ...NOTHING, spot, offers } : NOTHING };
}

/** The spots to mark on the board, by the kind of mark. */
export function marks(choices, picked) {
  const spots = (list) => [...new Set(list)].filter(Boolean);
  return {
    piece: picked.piece ? [] : spots(choices.map((choice) => choice.piece)),
    target: spots(marked(choices, picked).map((choice) => choice.target)),
    picked: spots([picked.piece, picked.spot]),
  };
}

/** The choices to show as buttons beside the board. */
export function buttons(choices, picked) {
  if (picked.spot) return picked.offers;
  return picked.piece ? [] : choices.filter((choice) => !choice.target);
}
