// A game on one screen, which a token holds. Beside what asking.js lists, it has:
//
//   anchor    {token, ply}: the earliest token. Going on from it brings the same dice again
//   undone    {player, move} for each move that Redo brings back
//   undoneChance  the outcomes of those moves, if there are any
//   together  the plies that came of the same tap as the move before them

import { ApiError } from "../common/api.js";
import { language } from "../common/language.js";
import { ask, hasSecrets, INCLUDE, layoutOf, pictureOf, replay, sightOf } from "./asking.js";
import { hasModule } from "./games/module.js";
import { chanceOf, redone, withChance } from "./record.js";
import { t } from "./words/index.js";

const anchorAt = ({ token, ply }) => ({ token, ply });
const movesOf = (played) => played.map(({ move }) => move);
const shownTo = (viewer) => ({ include: [...INCLUDE, "chance"], ...sightOf({ viewer }) });

/** A game with secrets is seen by the public, unless a player is named. */
const viewerOf = (id, player) => (hasSecrets(id) ? (player ?? null) : undefined);

async function completed(told, signal) {
  const outcome = outcomeOf(told);
  const game = { ...told, outcome, viewer: outcome ? undefined : told.viewer };
  const [picture, layout] = await Promise.all([
    pictureOf(game, signal),
    game.layout === undefined ? layoutOf(game, signal) : game.layout,
  ]);
  return { undone: [], together: [], ...game, picture, layout };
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
  const viewer = viewerOf(id, null);
  const position = await ask(id, "start", { ...setup, ...shownTo(viewer) }, { signal });
  // Written out, so that the record says under which rules it was played.
  const version = hasModule(id) && { rules_version: position.rules_version };
  const begun = { game: id, setup: { ...setup, ...version }, moves: [] };
  const record = withChance(begun, position.chance);
  const story = { events: position.events, played: [], language: spoken, viewer };
  return completed({ record, levels, anchor: anchorAt(position), position, ...story }, signal);
}

/** `followsOn` says that no new tap has made these moves. `chance` is what came up at a table. */
export async function play(game, { moves, followsOn = false, chance }, signal) {
  // Whoever plays on from a match's record leaves that match, with its forfeits and its end.
  const { notices, outcome, ...record } = game.record;
  const listed = chance && [...chanceOf({ moves }), ...chance];
  const body = { token: game.position.token, moves, chance: listed, ...shownTo(game.viewer) };
  const position = await ask(record.game, "moves", body, { signal });
  const longer = { ...record, moves: [...record.moves, ...movesOf(position.played)] };
  const next = {
    record: withChance(longer, [...chanceOf(record), ...position.chance]),
    position,
    events: [...game.events, ...position.events],
    played: [...game.played, ...position.played],
    ...branched(game, moves.length, followsOn),
  };
  // The end shows the events that were for other seats.
  const tellsAll = position.result && hasSecrets(record.game);
  return (tellsAll ? resume : completed)({ ...game, ...next }, signal);
}

/** What is left of the steps once `count` new moves take the place of the undone ones. */
export function branched({ position, together }, count, followsOn) {
  const plies = Array.from({ length: count }, (_, index) => position.ply + 1 + index);
  const earlier = together.filter((ply) => ply <= position.ply);
  const joined = [...earlier, ...plies.slice(followsOn ? 0 : 1)];
  return { undone: [], undoneChance: undefined, together: joined };
}

/** The game of a record. It keeps its dice if the anchor is still of use, or else gets new. */
export async function resume(kept, signal) {
  const spoken = language();
  const record = { ...kept.record, setup: bareSetup(kept.record.setup) };
  const viewer = viewerOf(record.game, kept.viewer);
  const [replayed, again] = await Promise.all([
    replay(record, shownTo(viewer), signal),
    fromAnchor(record, kept.anchor, viewer, signal),
  ]);
  const fellAlike = (outcome, index, { length }) =>
    outcome === replayed.chance[replayed.chance.length - length + index];
  const anchored = again?.chance.every(fellAlike) ? again : null;
  // Only a replay knows of a match's verdict, and only the anchor knows the dice to come.
  const position = { ...replayed, token: (anchored ?? replayed).token };
  const game = {
    ...kept,
    record: withChance(record, replayed.chance),
    viewer,
    levels: position.standings.map((_, seat) => kept.levels[seat] ?? null),
    anchor: anchored ? kept.anchor : anchorAt(replayed),
    position,
    events: replayed.events,
    played: replayed.played,
    language: spoken,
  };
  return completed(game, signal);
}

/** A set-up may also say how to answer, which is for this page to say, and list some `chance`. */
function bareSetup(setup) {
  const { list_moves, include, language, viewer, public: forAll, chance, ...bare } = setup ?? {};
  return bare;
}

/** `rolls` are the types of move whose `die` was thrown. A refusal tells of a game's own. */
async function fromAnchor(record, anchor, viewer, signal, rolls = ["roll"]) {
  const { game, setup, moves } = record;
  if (!anchor || anchor.ply > moves.length) return null;
  const since = moves.slice(anchor.ply);
  const unthrown = (move) => (rolls.includes(move.type) ? { ...move, die: undefined } : move);
  const sent = setup.dice === "table" ? since : since.map(unthrown);
  try {
    const shown = { include: ["chance"], list_moves: [], ...sightOf({ viewer }) };
    return await ask(game, "moves", { token: anchor.token, moves: sent, ...shown }, { signal });
  } catch (error) {
    if (!(error instanceof ApiError) || error.retryable) throw error;
    const { code, move_index } = error.problem;
    const type = code === "die_not_allowed" && since[move_index].type;
    if (!type || rolls.includes(type)) return null;
    return fromAnchor(record, anchor, viewer, signal, [...rolls, type]);
  }
}

/** The game of a file's record. One that names no game is of the first of `ids` to accept it. */
export async function open(file, ids, signal) {
  const { game, setup, moves, notation, chance, assume_passes, notices, outcome } = file ?? {};
  const hasMoves = Array.isArray(moves) || typeof notation === "string";
  if (!setup || !hasMoves) throw new Error(t("not_a_record"));
  let refusal = null;
  for (const id of ids.filter((each) => each === (game ?? each))) {
    try {
      const body = { setup, moves, notation, chance, assume_passes, include: ["played", "chance"] };
      const read = await ask(id, "replay", body, { signal });
      const told = { ...(notices && { notices }), ...(outcome && { outcome }) };
      const record = { game: id, setup, moves: movesOf(read.played), ...told };
      return await resume({ record: withChance(record, read.chance), levels: [] }, signal);
    } catch (error) {
      if (!(error instanceof ApiError) || error.retryable) throw error;
      // A refusal that cites a rule comes from the game that understood the moves.
      if (!refusal || error.problem.rule) refusal = error;
    }
  }
  throw refusal ?? new Error(t("unknown_game"));
}

/** The game at an earlier ply, or at a later one of the undone moves. */
export async function goTo(game, ply, signal) {
  const whole = redone(game);
  const record = { ...whole, moves: whole.moves.slice(0, ply) };
  const later = [...game.played, ...game.undone].slice(ply);
  const undone = later.map(({ player, move }) => ({ player, move }));
  const there = await resume({ ...game, record, undone }, signal);
  return { ...there, undoneChance: whole.chance?.slice(chanceOf(there.record).length) };
}
