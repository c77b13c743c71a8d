// The boards that the editor keeps in the browser. Later releases must still read them.

import { load, store, watch } from "./storage.js";

const KEY = "referee.boards";
const VERSION = 1;

const isKept = (one) =>
  [one?.id, one?.game, one?.name].every((part) => typeof part === "string") && Boolean(one.board);

/**
 * Each has `{id, game, name, board}`, and more that is the editor's own. `board` is a
 * `custom_board`, and may still have faults.
 */
export function keptBoards() {
  const { version, boards } = load(KEY) ?? {};
  return version === VERSION && Array.isArray(boards) ? boards.filter(isKept) : [];
}

/** Returns whether they were kept. */
export const keepBoards = (boards) => store(KEY, { version: VERSION, boards });

export const whenBoardsChange = (listener) => watch(KEY, listener);
