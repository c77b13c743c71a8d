// The map's hexes.

import { following } from "../../geometry/grid.js";
import {
  cellName,
  cellsOf,
  frameRound,
  MOST_COLUMNS,
  MOST_ROWS,
  PATTERNS,
} from "../../geometry/lattice.js";
import { bearing, bounds, plus } from "../../geometry/points.js";
import { fold } from "../../names.js";

export const HEXES = PATTERNS.hexes;

/** The cell that a hex's name means, however it is typed, or null. */
export function cellOf(name) {
  const [, letter, row] = /^([a-z])([1-9]\d?)$/.exec(fold(name)) ?? [];
  return letter && row <= MOST_ROWS ? [letter.charCodeAt(0) - 97, row - 1] : null;
}

export const cellsIn = (board) => board.hexes.map(cellOf).filter(Boolean);
const keysOf = (cells) => new Set(cells.map(String));
const moved = (cell, offset) => HEXES.cellAt(plus(HEXES.centre(cell), offset));

/** How far numbers must move to lie from 0 to below `room`, or null if they cannot. */
function nudge(least, most, room) {
  if (most - least >= room) return null;
  return least < 0 ? -least : Math.min(0, room - 1 - most);
}

/** How far cells must move on the grid for all to have a name, or null if they cannot. */
function offsetToName(cells) {
  const [[left], [right]] = bounds(cells);
  const columns = nudge(left, right, MOST_COLUMNS);
  if (columns === null) return null;
  const sideways = HEXES.centre([columns, 0]);
  const [[, top], [, bottom]] = bounds(cells.map((cell) => moved(cell, sideways)));
  const rows = nudge(top, bottom, MOST_ROWS);
  return rows === null ? null : HEXES.centre([columns, rows]);
}

function movedBoard(board, offset) {
  const rename = (name) => (cellOf(name) ? cellName(moved(cellOf(name), offset)) : name);
  const places = board.places.map((place) => ({ ...place, hex: rename(place.hex) }));
  return { ...board, places, hexes: board.hexes.map(rename) };
}

/**
 * Adds these cells to the map. Beyond column A or row 1, all hexes get new names to make room.
 * Gives `{board, grid, names, renamed}`, with the cells' names, or null if the map grows too large.
 */
export function painted({ board, grid }, cells) {
  const places = board.places.map((place) => cellOf(place.hex)).filter(Boolean);
  const offset = offsetToName([...cellsIn(board), ...places, ...cells]);
  if (!offset) return null;
  const renamed = offset.some(Boolean);
  if (renamed) [board, grid] = [movedBoard(board, offset), following(grid, offset)];
  const names = cells.map((cell) => cellName(moved(cell, offset)));
  const present = new Set(board.hexes.map(fold));
  const added = [...new Set(names)].filter((name) => !present.has(fold(name)));
  const order = (name) => (cellOf(name) ? cellOf(name)[0] * MOST_ROWS + cellOf(name)[1] : -1);
  const ranked = [...board.hexes, ...added].map((name) => [order(name), name]);
  const hexes = ranked.sort(([one], [other]) => one - other).map(([, name]) => name);
  return { board: added.length ? { ...board, hexes } : board, grid, names, renamed };
}

export function withoutHexes(board, cells) {
  const gone = keysOf(cells);
  return { ...board, hexes: board.hexes.filter((name) => !gone.has(String(cellOf(name)))) };
}

/** The missing cells that the map's hexes shut in. */
export function enclosed(board) {
  const land = cellsIn(board);
  if (land.length === 0) return [];
  const { left, top, columns, rows } = frameRound(land);
  const all = cellsOf({ left: left - 1, top: top - 1, columns: columns + 2, rows: rows + 2 });
  const dry = new Map(all.map((cell) => [String(cell), cell]));
  land.forEach((cell) => dry.delete(String(cell)));
  const steps = [0, 60, 120, 180, 240, 300].map((degrees) => bearing(HEXES.down, degrees));
  const sea = [all[0]];
  for (const cell of sea) {
    if (dry.delete(String(cell))) sea.push(...steps.map((step) => moved(cell, step)));
  }
  return [...dry.values()];
}
