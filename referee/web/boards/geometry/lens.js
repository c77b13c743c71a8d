// The perspective between the grid's plane and the stage, where the photo lies.

import { clockwiseArea, distance, plus } from "./points.js";

/** The 3 × 3 matrix that takes the unit square's corners to these four, clockwise. */
function fromSquare([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [sx, sy] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const divisor = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sx * (y3 - y2) - (x3 - x2) * sy) / divisor;
  const h = ((x1 - x2) * sy - sx * (y1 - y2)) / divisor;
  return [
    [x1 - x0 + g * x1, x3 - x0 + h * x3, x0],
    [y1 - y0 + g * y1, y3 - y0 + h * y3, y0],
    [g, h, 1],
  ];
}

/** An inverse but for its scale, which a perspective ignores. */
const adjugate = ([[a, b, c], [d, e, f], [g, h, i]]) => [
  [e * i - f * h, c * h - b * i, b * f - c * e],
  [f * g - d * i, a * i - c * g, c * d - a * f],
  [d * h - e * g, b * g - a * h, a * e - b * d],
];

const dot = (one, other) => one[0] * other[0] + one[1] * other[1] + one[2] * other[2];
const product = (left, right) =>
  left.map((row) =>
    [0, 1, 2].map((column) =>
      dot(
        row,
        right.map((other) => other[column]),
      ),
    ),
  );
const mapping = (from, to) => product(fromSquare(to), adjugate(fromSquare(from)));

function project(matrix, [x, y]) {
  const [across, down, depth] = matrix.map((row) => dot(row, [x, y, 1]));
  return [across / depth, down / depth];
}

/** The smallest of the four triangles in a quadrangle. Positive if it is convex and clockwise. */
export const plumpness = (quad) =>
  Math.min(
    ...quad.map((corner, at) => clockwiseArea(corner, quad[(at + 1) % 4], quad[(at + 2) % 4])),
  );

export class Lens {
  #forth;
  #back;
  #nearest;

  /** Four pins, each `{grid, stage}`, say which points belong together. */
  constructor(pins) {
    const [grid, stage] = [pins.map((pin) => pin.grid), pins.map((pin) => pin.stage)];
    this.#forth = mapping(grid, stage);
    this.#back = mapping(stage, grid);
    this.#nearest = dot(this.#forth[2], [...grid[0], 1]) / 5;
  }

  toStage = (point) => project(this.#forth, point);
  toGrid = (point) => project(this.#back, point);

  /** Whether a point of the grid lies well in front of the camera. */
  shows = (point) => dot(this.#forth[2], [...point, 1]) / this.#nearest > 1;

  /** The length on the stage of one unit of the grid, near a point. */
  scaleAt(point) {
    const here = this.toStage(point);
    const [across, down] = [
      [1, 0],
      [0, 1],
    ].map((step) => this.toStage(plus(point, step)));
    return Math.sqrt(distance(here, across) * distance(here, down));
  }

  /** An SVG path through points of the grid. */
  line(points) {
    const rounded = (point) => this.toStage(point).map((part) => part.toFixed(1));
    return points.every(this.shows) ? `M${points.map(rounded).join("L")}` : "";
  }

  outline(points) {
    const line = this.line(points);
    return line && `${line}Z`;
  }

  /** An SVG transform that puts an upright sign on a point. 40 of its units are one of the grid. */
  sign(point) {
    const scale = this.shows(point) ? this.scaleAt(point) / 40 : 0;
    return scale ? `translate(${this.toStage(point)}) scale(${scale})` : "scale(0)";
  }
}
