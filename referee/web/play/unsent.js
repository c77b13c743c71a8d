// A confirmed move is kept until the referee has answered it, and any page may send it.

import { ask, matchRoute } from "./asking.js";
import { keepMatch, keptMatch } from "./kept-matches.js";

const TIMEOUT_MS = 10_000; // Well within the shortest clock, and sending again is safe.

/** @typedef {{ply: number, moves: object[], take_backs?: number, player?: string}} Unsent */

/**
 * Another tab may have kept a later move meanwhile, and that one stays.
 * @param {string} matchId
 * @param {Unsent} unsent
 * @param {object} changes
 */
export function settleMove(matchId, unsent, changes) {
  if (JSON.stringify(keptMatch(matchId).unsent) !== JSON.stringify(unsent)) return;
  keepMatch(matchId, { unsent: undefined, ...changes });
}

/**
 * Gives the match as it then stands.
 * @param {string} game
 * @param {string} matchId
 * @param {Unsent} unsent
 * @param {{include?: string[], viewer?: string}} shown
 * @param {{key: string, signal: AbortSignal}} options
 */
export async function sendMove(game, matchId, unsent, shown, options) {
  const { ply, moves, take_backs = 0 } = unsent;
  const body = { ply, moves, take_backs, ...shown };
  const route = matchRoute(matchId, "moves");
  const match = await ask(game, route, body, { ...options, timeoutMs: TIMEOUT_MS });
  settleMove(matchId, unsent, { moved: ply + moves.length });
  return match;
}
