// The patterns in which hexes and claims lie. A cell is [column, row], with A1 at [0, 0].

import { bearing, bounds, cheapest, distance, plus } from "./points.js";

class Lattice {
  /** `rim` goes clockwise round a cell at the origin. If `staggered`, B is lower than A and C. */
  constructor({ across, down, staggered, rim }) {
    Object.assign(this, { across, down, staggered, rim });
  }

  #drop = (column) => (this.staggered && column % 2 ? 0.5 : 0);

  centre = ([column, row]) => [column * this.across, (row + this.#drop(column)) * this.down];

  rimOf = (cell) => this.rim.map((point) => plus(point, this.centre(cell)));

  cellAt = (point) => {
    const left = Math.floor(point[0] / this.across);
    const candidates = [left, left + 1].map((column) => [
      column,
      Math.round(point[1] / this.down - this.#drop(column)),
    ]);
    return cheapest(candidates, (cell) => distance(this.centre(cell), point)) ?? [0, 0];
  };
}

const round = (count, point) => Array.from({ length: count }, (_, index) => point(index));
const ROOT_3 = Math.sqrt(3);
// Fields that follow each other are one unit apart, and so are a hex's corners.
const RING = round(12, (index) => bearing(0.5 / Math.sin(Math.PI / 12), 15 + 30 * index));
const RING_WIDTH = 2 + ROOT_3;

export const PATTERNS = {
  hexes: new Lattice({
    across: 1.5,
    down: ROOT_3,
    staggered: true,
    rim: round(6, (index) => bearing(1, 30 + 60 * index)),
  }),
  rows: new Lattice({ across: RING_WIDTH, down: RING_WIDTH, staggered: false, rim: RING }),
  staggered: new Lattice({
    across: (RING_WIDTH * ROOT_3) / 2,
    down: RING_WIDTH,
    staggered: true,
    rim: RING,
  }),
  honeycomb: new Lattice({
    across: 3,
    down: 2 * ROOT_3,
    staggered: true,
    rim: round(12, (index) => bearing(index % 2 ? 2 : ROOT_3, 30 * index)),
  }),
};

export const MOST_COLUMNS = 26;
export const MOST_ROWS = 40;

/** Such as "H7", or null for a cell beyond the names. */
export function cellName([column, row]) {
  const named = column >= 0 && column < MOST_COLUMNS && row >= 0 && row < MOST_ROWS;
  return named ? `${String.fromCharCode(65 + column)}${row + 1}` : null;
}

/** A frame is a block of cells. This is the smallest round these, of at least 2 by 2. */
export function frameRound(cells) {
  const [[left, top], [right, bottom]] = bounds(cells);
  const [columns, rows] = [right - left + 1, bottom - top + 1].map((size) => Math.max(2, size));
  return { left, top, columns, rows };
}

/** Clockwise from the first. */
export function cornersOf({ left, top, columns, rows }) {
  const [right, bottom] = [left + columns - 1, top + rows - 1];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

export const cellsOf = ({ left, top, columns, rows }) =>
  round(columns * rows, (index) => [left + Math.floor(index / rows), top + (index % rows)]);
