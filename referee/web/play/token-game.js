// A game on one screen, which a token holds. Beside what asking.js lists, it has:
//
//   anchor    {token, ply}: the earliest token. Going on from it brings the same dice again
//   undone    {player, move} for each move that Redo brings back
//   together  the plies that came of the same tap as the move before them

import { ApiError } from "../common/api.js";
import { language } from "../common/language.js";
import { ask, INCLUDE, layoutOf, pictureOf } from "./asking.js";
import { hasModule } from "./games/module.js";
import { t } from "./words/index.js";

const anchorAt = ({ token, ply }) => ({ token, ply });
const movesOf = (played) => played.map(({ move }) => move);

async function completed(game, signal) {
  const [picture, layout] = await Promise.all([
    pictureOf(game, signal),
    game.layout === undefined ? layoutOf(game, signal) : game.layout,
  ]);
  return { undone: [], together: [], ...game, outcome: outcomeOf(game), picture, layout };
}

/** A match may have ended before its game did. The referee then ranks the winners first. */
function outcomeOf({ record, position: { result, to_act, standings } }) {
  if (result || to_act !== null) return result;
  const { reason } = record.outcome;
  const first = standings.filter(({ rank }) => rank === 1).map(({ player }) => player);
  return { reason, winners: reason === "cancelled" ? [] : first };
}

export async function start(id, setup, levels, signal) {
  const spoken = language();
  const position = await ask(id, "start", { ...setup, include: INCLUDE }, { signal });
  // Written out, so that the record says under which rules it was played.
  const version = hasModule(id) && { rules_version: position.rules_version };
  const record = { game: id, setup: { ...setup, ...version }, moves: [] };
  const story = { events: position.events, played: [], language: spoken };
  return completed({ record, levels, anchor: anchorAt(position), position, ...story }, signal);
}

/** `followsOn` says that no new tap has made these moves. */
export async function play(game, moves, followsOn, signal) {
  // Whoever plays on from a match's record leaves that match, with its forfeits and its end.
  const { notices, outcome, ...record } = game.record;
  const body = { token: game.position.token, moves, include: INCLUDE };
  const position = await ask(record.game, "moves", body, { signal });
  const next = {
    record: { ...record, moves: [...record.moves, ...movesOf(position.played)] },
    position,
    events: [...game.events, ...position.events],
    played: [...game.played, ...position.played],
    ...branched(game, moves.length, followsOn),
  };
  return completed({ ...game, ...next }, signal);
}

/** What is left of the steps once `count` new moves take the place of the undone ones. */
export function branched({ position, together }, count, followsOn) {
  const plies = Array.from({ length: count }, (_, index) => position.ply + 1 + index);
  const earlier = together.filter((ply) => ply <= position.ply);
  return { undone: [], together: [...earlier, ...plies.slice(followsOn ? 0 : 1)] };
}

/** The game of a record. It keeps its dice if the anchor is still of use, or else gets new. */
export async function resume(kept, signal) {
  const spoken = language();
  const record = { ...kept.record, setup: bareSetup(kept.record.setup) };
  const [replayed, anchored] = await Promise.all([
    ask(record.game, "replay", { ...record, include: INCLUDE }, { signal }),
    fromAnchor(record, kept.anchor, signal),
  ]);
  // Only a replay knows of a match's verdict, and only the anchor knows the dice to come.
  const position = { ...replayed, token: (anchored ?? replayed).token };
  const game = {
    ...kept,
    record,
    levels: position.standings.map((_, seat) => kept.levels[seat] ?? null),
    anchor: anchored ? kept.anchor : anchorAt(replayed),
    position,
    events: replayed.events,
    played: replayed.played,
    language: spoken,
  };
  return completed(game, signal);
}

/** A set-up may also say how to answer, and that is for this page to say. */
function bareSetup(setup) {
  const { list_moves, include, language, ...bare } = setup ?? {};
  return bare;
}

async function fromAnchor({ game, setup, moves }, anchor, signal) {
  if (!anchor || anchor.ply > moves.length) return null;
  const since = moves.slice(anchor.ply);
  const sent = setup.dice === "table" ? since : since.map((move) => ({ ...move, die: undefined }));
  try {
    const body = { token: anchor.token, moves: sent, include: ["played"], list_moves: [] };
    const position = await ask(game, "moves", body, { signal });
    const fellAlike = ({ move }, index) => move.die === (since[index].die ?? move.die);
    return position.played.every(fellAlike) ? position : null;
  } catch (error) {
    if (error instanceof ApiError && !error.retryable) return null;
    throw error;
  }
}

/** The game of a file's record. One that names no game is of the first of `ids` to accept it. */
export async function open(file, ids, signal) {
  const { game, setup, moves, notation, assume_passes, notices, outcome } = file ?? {};
  const hasMoves = Array.isArray(moves) || typeof notation === "string";
  if (!setup || !hasMoves) throw new Error(t("not_a_record"));
  let refusal = null;
  for (const id of ids.filter((each) => each === (game ?? each))) {
    try {
      const body = { setup, moves, notation, assume_passes, include: ["played"] };
      const { played } = await ask(id, "replay", body, { signal });
      const told = { ...(notices && { notices }), ...(outcome && { outcome }) };
      const record = { game: id, setup, moves: movesOf(played), ...told };
      return await resume({ record, levels: [] }, signal);
    } catch (error) {
      if (!(error instanceof ApiError) || error.retryable) throw error;
      // A refusal that cites a rule comes from the game that understood the moves.
      if (!refusal || error.problem.rule) refusal = error;
    }
  }
  throw refusal ?? new Error(t("unknown_game"));
}

/** The game at an earlier ply, or at a later one of the undone moves. */
export function goTo(game, ply, signal) {
  const moves = [...game.record.moves, ...movesOf(game.undone)].slice(0, ply);
  const later = [...game.played, ...game.undone].slice(ply);
  const undone = later.map(({ player, move }) => ({ player, move }));
  return resume({ ...game, record: { ...game.record, moves }, undone }, signal);
}
