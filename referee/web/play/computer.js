// The computer's move on one screen. docs/bots.md says which moves are nearly as good as the best.

import { hashOf } from "../common/safekeeping.js";
import { suggest } from "./asking.js";

const CONSIDERED = 10;
const MOST_BEHIND = 500;

/**
 * @template {{expected_lead: number}} Suggestion
 * @param {Suggestion[]} suggestions The best first.
 */
export function nearlyBest([first, ...others]) {
  const best = first.expected_lead;
  const middle = [first, ...others][Math.floor((others.length + 1) / 2)].expected_lead;
  const least = best - Math.min((best - middle) / 5, MOST_BEHIND);
  const near = others.filter(({ expected_lead: lead }) => lead >= least && lead > 0 === best > 0);
  return [first, ...near];
}

/**
 * The pick follows from the game's first token, as the dice do, so Undo brings no other reply.
 * @param {{anchor: {token: string}, position: {ply: number}}} game
 * @param {string} level
 * @param {AbortSignal} signal
 */
export async function computersMove(game, level, signal) {
  const near = nearlyBest(await suggest(game, level, CONSIDERED, signal));
  const luck = (hashOf(`${game.position.ply} ${game.anchor.token}`) >>> 0) / 2 ** 32;
  return near[Math.floor(luck * near.length)];
}
