// The kept boards. Each is a draft, `{name, board, grid, photo, sketch}`, with an id and a game.

import { keepBoards, keptBoards } from "../common/kept-boards.js";
import { askForPersistentStorage } from "../common/safekeeping.js";
import { clearOut } from "./attic.js";
import { GAMES } from "./games/index.js";
import { laidOut } from "./geometry/grid.js";
import { changed, same, shortened, unique } from "./names.js";
import { t } from "./words/index.js";

// By hand, since crypto.randomUUID needs https.
export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

const unkept = new Map(); // What the browser had no room for lasts as long as the page.

export const isKept = (id) => !unkept.has(id);

/** The newest first. */
export function shelved() {
  const all = [...unkept.values(), ...keptBoards().filter(({ id }) => isKept(id))];
  return all.filter(({ game, board }) => GAMES.get(game)?.canDraw(board));
}

export function shelve(entry) {
  const others = keptBoards().filter(({ id }) => id !== entry.id);
  if (keepBoards([entry, ...others])) unkept.delete(entry.id);
  else unkept.set(entry.id, entry);
  askForPersistentStorage();
}

/** `wanted`, or a name like it that neither the bundled board nor any kept one but `id` has. */
export function freeName(game, wanted, id = null) {
  const others = shelved().filter((one) => one.game === game.id && one.id !== id);
  const taken = others.map((one) => one.name);
  const name = same(wanted, game.bundled) ? t("copyOf", { name: wanted }) : wanted;
  return taken.some((one) => same(one, name)) ? unique(shortened(name), taken, " ") : name;
}

/** An edited board is no longer the bundled one, so it gives up that one's name and id. */
export function withOwnName({ id, game }, draft) {
  const isBundled = (text) => same(text ?? "", game.bundled);
  let { name, board } = draft;
  if (isBundled(board.id)) board = changed(board, { id: undefined });
  if (isBundled(board.name)) {
    name = freeName(game, name, id);
    board = { ...board, name };
  }
  return { ...draft, name, board };
}

/** Puts a new board on the shelf, under a name that no other has. Gives its id. */
export function shelveNew(game, board, name) {
  const entry = { id: newId(), game: game.id, name: freeName(game, name), board };
  shelve(entry);
  return entry.id;
}

export function discard(id) {
  unkept.delete(id);
  keepBoards(keptBoards().filter((one) => one.id !== id));
  clearOut(id);
}

export function draftOf({ game, name, board, grid, photo = null, sketch = [] }) {
  const { patterns, gridFor } = GAMES.get(game);
  const hasGrid = patterns.includes(grid?.pattern) && grid.frame && grid.pins?.length === 4;
  return { name, board, grid: hasGrid ? grid : laidOut(gridFor(board), photo), photo, sketch };
}
