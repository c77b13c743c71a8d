// A draft's grid, and how it lies on the stage: `{pattern, frame, turns, pins}`.

import { cellsOf, cornersOf, frameRound, MOST_COLUMNS, MOST_ROWS, PATTERNS } from "./lattice.js";
import { Lens, plumpness } from "./lens.js";
import { bounds, cheapest, minus, plus, times, turned } from "./points.js";

const PLAIN_SCALE = 40;
const PHOTO_MARGIN = 0.12;

export const latticeOf = (grid) => PATTERNS[grid.pattern];
export const lensOf = (grid) => new Lens(grid.pins);
const cornerCentres = (grid) => cornersOf(grid.frame).map(latticeOf(grid).centre);
const stageCorners = (grid) => cornerCentres(grid).map(lensOf(grid).toStage);

function pinned(grid, corners) {
  const pins = cornerCentres(grid).map((centre, at) => ({ grid: centre, stage: corners[at] }));
  return { ...grid, pins };
}

/** The grid as it begins: seen from straight above, or spread over a photo. */
export function laidOut(grid, photo = null) {
  const plain = cornerCentres(grid).map((point) => times(turned(point, grid.turns), PLAIN_SCALE));
  if (!photo) return pinned(grid, plain);
  const [least, most] = bounds(plain);
  const spread = (point) =>
    [photo.width, photo.height].map((size, axis) => {
      const share = (point[axis] - least[axis]) / (most[axis] - least[axis]);
      return size * (PHOTO_MARGIN + share * (1 - 2 * PHOTO_MARGIN));
    });
  return pinned(grid, plain.map(spread));
}

export function newGrid(pattern, frame) {
  const columns = Math.min(frame.columns, MOST_COLUMNS);
  const rows = Math.min(frame.rows, MOST_ROWS);
  return laidOut({ pattern, frame: { ...frame, columns, rows }, turns: 0 });
}

/** With another `frame` or `pattern`. On a photo the corners stay where they are. */
export function reshaped(grid, changes, photo) {
  const next = { ...grid, ...changes };
  return photo ? pinned(next, stageCorners(grid)) : laidOut(next);
}

/** Turned clockwise between the same corners. With `keepCounts`, as many cells go across. */
export function turnedGrid(grid, photo, keepCounts) {
  const { columns, rows } = grid.frame;
  const swapped = { ...grid.frame, columns: Math.min(rows, MOST_COLUMNS), rows: columns };
  const next = { ...grid, turns: (grid.turns + 1) % 4, frame: keepCounts ? swapped : grid.frame };
  const [first, ...others] = stageCorners(grid);
  return photo ? pinned(next, [...others, first]) : laidOut(next);
}

/** The grid with one pin at another point of the stage, or null if that would fold it over. */
export function withPinAt(grid, index, stage) {
  const pins = grid.pins.map((pin, at) => (at === index ? { ...pin, stage } : pin));
  const flat = plumpness(pins.map((pin) => pin.stage)) > 0;
  return flat && cornerCentres(grid).every(new Lens(pins).shows) ? { ...grid, pins } : null;
}

/** The same fit, held by a pin on this cell. Null if the pins would be nearly in one line. */
export function withPinOn(grid, cell) {
  const centre = latticeOf(grid).centre(cell);
  const pin = { grid: centre, stage: lensOf(grid).toStage(centre) };
  const choices = grid.pins.map((old) => grid.pins.map((one) => (one === old ? pin : one)));
  const thinness = (four) => -plumpness(four.map((one) => one.grid));
  const pins = cheapest(choices, thinness, 0.15 * thinness(grid.pins));
  return pins ? { ...grid, pins } : null;
}

/** After the board has moved over the grid by `offset`, so that it stays put on the stage. */
export function following(grid, offset) {
  const lattice = latticeOf(grid);
  const [left, top] = lattice.cellAt(plus(cornerCentres(grid)[0], offset));
  const pins = grid.pins.map((pin) => ({ ...pin, grid: plus(pin.grid, offset) }));
  return { ...grid, frame: { ...grid.frame, left, top }, pins };
}

/** The cells to draw on: the frame's and those in use, and one more all round. */
export function openCells(grid, used) {
  const { left, top } = grid.frame;
  const near = (cell) => minus(cell, [left, top]).every((steps) => Math.abs(steps) <= MOST_ROWS);
  const all = frameRound([...cornersOf(grid.frame), ...used.filter(near)]);
  const wider = { columns: all.columns + 2, rows: all.rows + 2 };
  return cellsOf({ left: all.left - 1, top: all.top - 1, ...wider });
}
