// The outcomes of chance in a Record. It lists them only if its rolls do not tell them all.

import { isThrow } from "./story.js";

/**
 * @typedef {{type: string, die?: number}} Move
 * @typedef {{game: string, moves: Move[], chance?: string[]}} GameRecord
 */

/** @param {GameRecord} record */
export const chanceOf = ({ chance, moves }) =>
  chance ?? moves.filter(isThrow).map(({ die }) => `${die}`);

/**
 * @param {GameRecord} record
 * @param {string[]} chance
 * @returns {GameRecord}
 */
export function withChance({ chance: _, ...record }, chance) {
  return chance.length > chanceOf(record).length ? { ...record, chance } : record;
}

/**
 * The record of a game on one screen, with its undone moves made again.
 * @param {{record: GameRecord, undone: {move: Move}[], undoneChance?: string[]}} game
 */
export function redone({ record, undone, undoneChance = [] }) {
  const moves = [...record.moves, ...undone.map(({ move }) => move)];
  return withChance({ ...record, moves }, [...chanceOf(record), ...undoneChance]);
}
