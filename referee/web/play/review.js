// Where a finished game turned.

import { ask, positionAt } from "./asking.js";
import { choicesOf, findChoice } from "./choices.js";
import { isThrow, playersOf } from "./story.js";
import { t } from "./words/index.js";

const WORST_MOVES = 3;

/** As many plies after this one as the referee rates in one call. */
export function reviewFrom({ record }, after, level, signal) {
  const notices = record.notices?.map(({ text, ...notice }) => notice);
  // It has no words, and in one language all players share the cached answer.
  const body = { ...record, notices, after, level, language: "en" };
  return ask(record.game, "review", body, { signal });
}

/** `plies` as the referee rates them, and each player's `worst` with the game `before` each. */
export async function review(game, signal, onProgress) {
  const plies = [];
  for (let after = 0; after !== null; ) {
    const part = await reviewFrom(game, after, "strong", signal);
    plies.push(...part.plies);
    onProgress({ plies: [...plies] });
    after = part.next_after;
  }
  const worded = async (rated) => {
    const position = await positionAt(game, rated.ply - 1, signal);
    return { ...rated, before: { ...game, position } };
  };
  const worstOf = (player) => {
    const slips = plies.filter((rated) => rated.player === player && rated.loss > 0);
    slips.sort((one, other) => other.loss - one.loss);
    return Promise.all(slips.slice(0, WORST_MOVES).map(worded));
  };
  return { plies, worst: await Promise.all(playersOf(game).map(worstOf)) };
}

/** The choice that was `made` and the `better` one, in the game as it stood before them. */
export function verdictOn(game, { notation, best }) {
  const choices = choicesOf(game);
  const find = (words) => {
    const choice = findChoice(choices, words) ?? { text: words };
    // What the table's die showed was no choice.
    return choice.moves && isThrow(choice.moves[0]) ? { text: t("roll_again") } : choice;
  };
  return { made: find(notation), better: find(best) };
}
