// Where a finished game turned.

import { ask, positionAt } from "./asking.js";
import { choicesOf, findChoice } from "./choices.js";
import { isThrow, playersOf } from "./story.js";
import { t } from "./words/index.js";

const WORST_MOVES = 3;

/** `plies` as the referee rates them, and each player's `worst` with the words of both moves. */
export async function review(game, signal, onProgress) {
  const notices = game.record.notices?.map(({ text, ...notice }) => notice);
  const record = { ...game.record, notices };
  const plies = [];
  for (let after = 0; after !== null; ) {
    // It has no words, and in one language all players share the cached answer.
    const part = await ask(record.game, "review", { ...record, after, language: "en" }, { signal });
    plies.push(...part.plies);
    onProgress({ plies: [...plies] });
    after = part.next_after;
  }
  const worded = async (rated) => {
    const position = await positionAt(game, rated.ply - 1, signal);
    return { ...rated, ...verdictOn({ ...game, position }, rated) };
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
