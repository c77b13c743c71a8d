// A game under way, and the calls that take it on. A match never changes: each call makes another.
//
//   record    the API's Record, with each roll's die
//   levels    for each seat "easy" or "strong", or null for a person
//   anchor    {token, ply}: the earliest token. Going on from it brings the same dice again
//   position  the referee's latest answer
//   events    all so far
//   board     the board as the API has it
//   picture   of the position

import { ApiError, call } from "../common/api.js";
import { Picture } from "./board/picture.js";
import { GAMES } from "./games/index.js";

const TIMEOUT_MS = 30_000;

function ask(game, route, body, signal) {
  const options = { signal, text: route === "picture", timeoutMs: TIMEOUT_MS };
  return call(`/v1/games/${game}/${route}`, body, options);
}

async function pictured(match, signal) {
  const { record, position } = match;
  const board = match.board ?? record.setup.custom_board;
  const [svg, known] = await Promise.all([
    ask(record.game, "picture", { token: position.token }, signal),
    board ?? ask(record.game, `boards/${position.state.board}`, undefined, signal),
  ]);
  return { ...match, board: known, picture: new Picture(svg) };
}

const anchorAt = ({ token, ply }) => ({ token, ply });

export async function start(game, setup, levels, signal) {
  const position = await ask(game, "start", setup, signal);
  // Written out, so that the record says under which rules it was played.
  const record = { game, setup: { ...setup, rules_version: position.rules_version }, moves: [] };
  const anchor = anchorAt(position);
  return pictured({ record, levels, anchor, position, events: position.events }, signal);
}

export async function play(match, move, signal) {
  const { record, events } = match;
  const body = { token: match.position.token, moves: [move] };
  const position = await ask(record.game, "moves", body, signal);
  const rolled = position.events.find((event) => event.type === "rolled");
  const moves = [...record.moves, rolled ? { ...move, die: rolled.die } : move];
  const next = { record: { ...record, moves }, position, events: [...events, ...position.events] };
  return pictured({ ...match, ...next }, signal);
}

/** The match of a record. It keeps its dice if the anchor is still of use, or else gets new. */
export async function resume({ record, levels, anchor, board }, signal) {
  const [replayed, anchored] = await Promise.all([
    ask(record.game, "replay", record, signal),
    fromAnchor(record, anchor, signal),
  ]);
  const position = anchored ?? replayed;
  const match = {
    record,
    levels: position.standings.map((_, seat) => levels[seat] ?? null),
    anchor: anchored ? anchor : anchorAt(replayed),
    position,
    events: replayed.events,
    board,
  };
  return pictured(match, signal);
}

async function fromAnchor({ game, setup, moves }, anchor, signal) {
  if (!anchor || anchor.ply > moves.length) return null;
  const since = moves.slice(anchor.ply);
  const sent = setup?.dice === "table" ? since : since.map((move) => ({ ...move, die: undefined }));
  try {
    return await ask(game, "moves", { token: anchor.token, moves: sent }, signal);
  } catch (error) {
    if (error instanceof ApiError && !error.retryable) return null;
    throw error;
  }
}

/** The match of a file's record. One that names no game is of the first that accepts it. */
export async function open(file, signal) {
  const { game, setup, moves } = file ?? {};
  if (!setup || !Array.isArray(moves)) throw new Error("This file is not the record of a game.");
  const candidates = Object.keys(GAMES).filter((id) => id === (game ?? id));
  let refusal = null;
  for (const id of candidates) {
    try {
      return await resume({ record: { game: id, setup, moves }, levels: [] }, signal);
    } catch (error) {
      if (!(error instanceof ApiError) || error.retryable) throw error;
      // A refusal that cites a rule comes from the game that understood the moves.
      if (!refusal || error.problem.rule) refusal = error;
    }
  }
  throw refusal ?? new Error("This record is of a game that the page does not know.");
}

export function rewind(match, ply, signal) {
  const record = { ...match.record, moves: match.record.moves.slice(0, ply) };
  return resume({ ...match, record }, signal);
}

export async function suggest({ record, position }, level, signal) {
  const advice = await ask(record.game, "suggest", { token: position.token, level }, signal);
  return advice.suggestions[0].move;
}

/** The level of the computer in this player's seat, or null for a person. */
export function levelOf({ position, levels }, player) {
  return levels[position.standings.findIndex((standing) => standing.player === player)] ?? null;
}

/** The ply before a person's last move, or before any last move if no person plays; or null. */
export function undoPly(match) {
  const { events, levels, position } = match;
  if (levels.every(Boolean)) return position.ply > 0 ? position.ply - 1 : null;
  for (let index = events.length - 1; index >= 0; index -= 1) {
    const { ply, player } = events[index];
    // A move's first event names its player.
    if (ply > 0 && events[index - 1]?.ply !== ply && !levelOf(match, player)) return ply - 1;
  }
  return null;
}

export const latestEvents = ({ events, position }) => events.filter((e) => e.ply === position.ply);

/** Whether a suggested roll waits for the table to say what the die shows. */
export function needsDie({ position }, move) {
  return move.type === "roll" && position.legal_moves.some((legal) => legal.die);
}
