// What a tap or a drag does.

import { listed } from "../../../common/language.js";
import { last } from "../../geometry/points.js";
import { t } from "../../words/index.js";
import { HEXES, painted, withoutHexes } from "./hexes.js";
import { KINDS, placeOn, withoutPlaces, withPlace, withPlaceOn } from "./places.js";

function cellsAlong(path) {
  const cells = path.map(HEXES.cellAt);
  return [...new Map(cells.map((cell) => [String(cell), cell])).values()];
}

/** Paints cells, and lets `finish` go on with the board and the cells' names. */
export function paint(draft, cells, finish = (board) => board) {
  const result = painted(draft, cells);
  if (!result) return { notice: t("tooLarge") };
  const { board, grid, names, renamed } = result;
  const notice = renamed && draft.board.hexes.length > 0 ? t("renamed") : null;
  return { changes: { board: finish(board, names), grid }, notice };
}

function erase({ board }, path) {
  const cells = cellsAlong(path);
  const gone = cells.map((cell) => board.places[placeOn(board, cell)]).filter(Boolean);
  const names = listed(gone.map((place) => place.name)).join("");
  return {
    changes: { board: withoutHexes(withoutPlaces(board, gone), cells) },
    notice: gone.length > 0 ? t("removed", { names }) : null,
  };
}

const placeUnder = ({ board }, point) => placeOn(board, HEXES.cellAt(point));

function move(draft, path) {
  const index = placeUnder(draft, path[0]);
  if (index < 0) return {};
  const selected = { list: "places", index };
  if (placeUnder(draft, last(path)) === index) return { selected };
  const finish = (board, [hex]) => withPlaceOn(board, index, hex);
  const result = { ...paint(draft, [HEXES.cellAt(last(path))], finish), selected };
  const { places } = draft.board;
  const other = places[placeUnder(draft, last(path))];
  if (!other) return result;
  return { ...result, notice: t("swapped", { one: places[index].name, other: other.name }) };
}

const put = (kind) => (draft, path) => {
  if (placeUnder(draft, path[0]) >= 0) return move(draft, path);
  const finish = (board, [hex]) => withPlace(board, kind, hex);
  const result = paint(draft, [HEXES.cellAt(path[0])], finish);
  const selected = { list: "places", index: draft.board.places.length };
  return result.changes ? { ...result, selected, isNew: true } : result;
};

const drags = (draft, point) => placeUnder(draft, point) >= 0;

export const TOOLS = [
  { id: "move", hint: "hint.movePlace", drags, moves: true, apply: move },
  { id: "paint", drags: () => true, apply: (draft, path) => paint(draft, cellsAlong(path)) },
  { id: "erase", hint: "hint.eraseHexes", drags: () => true, apply: erase },
  ...KINDS.map((kind) => ({ id: kind, drags, moves: true, apply: put(kind) })),
];
