// What is too large for localStorage: each board's photos, and its undo and redo.

import { createStore, delMany, get, keys, set } from "../vendor/idb-keyval.js";

const ATTIC = createStore("referee.boards", "attic");

const keyOf = (boardId, name) => `${boardId}/${name}`;

/** The value, or undefined. Like localStorage, IndexedDB may be switched off or full. */
export const fetchDown = (boardId, name) =>
  Promise.resolve()
    .then(() => get(keyOf(boardId, name), ATTIC))
    .catch(() => undefined);

/** Gives whether the value was kept. */
export const putAway = (boardId, name, value) =>
  Promise.resolve()
    .then(() => set(keyOf(boardId, name), value, ATTIC))
    .then(
      () => true,
      () => false,
    );

/** Throws away all of a board's things but those named. */
export function clearOut(boardId, spared = []) {
  const isSpared = (key) => spared.some((name) => key === keyOf(boardId, name));
  const isJunk = (key) => key.startsWith(keyOf(boardId, "")) && !isSpared(key);
  return Promise.resolve()
    .then(async () => delMany((await keys(ATTIC)).filter(isJunk), ATTIC))
    .catch(() => {});
}
