// Where the fields and claims are on the grid. A board has units of its own, so its grid also has
// an `origin` and a `unit`: the distance from a field to the next.

import { newGrid } from "../../geometry/grid.js";
import { frameRound, PATTERNS } from "../../geometry/lattice.js";
import {
  between,
  bounds,
  cheapest,
  distance,
  distanceToSegment,
  middle,
  minus,
  plus,
  times,
} from "../../geometry/points.js";
import { fold } from "../../names.js";

export const RING_PATTERNS = ["rows", "staggered", "honeycomb"];
export const FIELD_REACH = 0.45;
export const CLAIM_REACH = 1.3;

const FIRST_FRAME = { left: 0, top: 0, columns: 7, rows: 7 };
const SAMPLES = 64;
const TINY = 1e-30;
const OWN_UNITS = { origin: [0, 0], unit: 1 };

/** A field's `x` and `y` for a point of the grid, with no more digits than matter. */
export function coordinatesOf({ origin, unit }, point) {
  const digits = Math.min(100, Math.max(0, 2 - Math.round(Math.log10(unit))));
  const [x, y] = plus(origin, times(point, unit)).map((part) => Number(part.toFixed(digits)));
  return { x, y };
}

/** The pairs that follow each other in a ring. */
export const linksOf = (ring) => ring.map((one, at) => [one, ring[(at + 1) % ring.length]]);

function survey(board, { origin, unit }) {
  const fields = board.fields.map(({ id, x, y }, index) => {
    return { index, id, point: times(minus([x, y], origin), 1 / unit) };
  });
  const byId = new Map(fields.map((field) => [fold(field.id), field]).reverse());
  const find = (id) => byId.get(fold(id));
  const claims = board.claims.flatMap(({ id, ring: ids }, index) => {
    const ring = ids.map(find).filter(Boolean);
    if (ring.length === 0) return [];
    const point = middle(ring.map((field) => field.point));
    const room = Math.min(...ring.map((field) => distance(field.point, point))) - FIELD_REACH;
    return [{ index, id, point, ring, radius: between(0.3, room, CLAIM_REACH) }];
  });
  return { fields, claims, find };
}

const surveys = new WeakMap();

/** The `fields`, each `{index, id, point}`, and `claims`, which add a `ring` and a `radius`. */
export function groundOf({ board, grid }) {
  if (surveys.get(board)?.grid !== grid) surveys.set(board, { grid, ...survey(board, grid) });
  return surveys.get(board);
}

/** The nearest field or claim within `reach` of a point. */
export const nearest = (things, point, reach) =>
  cheapest(things, (thing) => distance(thing.point, point), reach);

/** The two fields whose trail passes through a point. */
export const trailAt = ({ claims }, point) =>
  cheapest(
    claims.flatMap((claim) => linksOf(claim.ring)),
    ([from, to]) => distanceToSegment(point, from.point, to.point),
    FIELD_REACH,
  );

/** The usual distance from a field to the nearest other, or 1 if they are all on one spot. */
function usualGap({ fields }) {
  const points = fields.map(({ x, y }) => [x, y]);
  const sample = points.filter((_, at) => at % Math.ceil(points.length / SAMPLES) === 0);
  const gapsFrom = (one) => points.map((other) => distance(one, other)).filter((gap) => gap > TINY);
  const gaps = sample.map((one) => Math.min(...gapsFrom(one))).filter(Number.isFinite);
  return gaps.sort((one, other) => one - other)[gaps.length >> 1] ?? 1;
}

/** How many of the claims' fields are not where this pattern has one. */
function misfits(lattice, claims) {
  const strays = claims.flatMap(({ point, ring }) => {
    const rim = lattice.rimOf(lattice.cellAt(point));
    return ring.filter((field) => rim.every((spot) => distance(spot, field.point) > 0.3));
  });
  return strays.length;
}

/** The grid on which most of a board's claims lie, so that new ones fit them. */
export function gridFor(board) {
  const [first] = groundOf({ board, grid: OWN_UNITS }).claims;
  if (!first) return { ...newGrid(RING_PATTERNS[0], FIRST_FRAME), ...OWN_UNITS };
  const unit = usualGap(board);
  const claimsFrom = (origin) => groundOf({ board, grid: { origin, unit } }).claims;
  const claims = claimsFrom(first.point);
  const pattern = cheapest(RING_PATTERNS, (one) => misfits(PATTERNS[one], claims));
  const { cellAt, centre } = PATTERNS[pattern];
  const [corner] = bounds(claims.map((claim) => cellAt(claim.point)));
  const origin = plus(first.point, times(centre(corner), unit));
  const frame = frameRound(claimsFrom(origin).map((claim) => cellAt(claim.point)));
  return { ...newGrid(pattern, frame), origin, unit };
}
