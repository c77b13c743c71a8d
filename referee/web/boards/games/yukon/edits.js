// Changes to claims and fields. Each gives a new board.

import { cellName } from "../../geometry/lattice.js";
import { latticeOf } from "../../geometry/grid.js";
import { distance, middle, plus } from "../../geometry/points.js";
import { changedAt, firstFree, fold, idsOf, same, shortened, without } from "../../names.js";
import { coordinatesOf, FIELD_REACH, groundOf, linksOf, nearest } from "./ground.js";

const has = (ids, id) => ids.some((one) => same(one, id));

export const isStart = (board, id) => has(board.starts, id);
export const claimsRound = (board, id) => board.claims.filter((claim) => has(claim.ring, id));

const withRings = (board, change) => ({
  ...board,
  claims: board.claims.map((claim) => {
    const ring = change(claim.ring, claim);
    return String(ring) === String(claim.ring) ? claim : { ...claim, ring };
  }),
});

/** Changes every list that names fields. */
const withLists = (board, change) => ({
  ...withRings(board, change),
  starts: change(board.starts),
});

const fieldId = (fields, stem) => firstFree(idsOf(fields), (n) => `${shortened(stem)}.${n}`);

/** A claim goes by its cell. If that has no name, or one in use, it is the next of N1, N2, ... */
function claimId({ board, grid }, centre) {
  const taken = idsOf(board.claims);
  const name = cellName(latticeOf(grid).cellAt(centre));
  return name && !has(taken, name) ? name : firstFree(taken, (n) => `N${n}`);
}

/** A claim whose ring goes through these points, over the fields that are there already. */
export function withClaim(draft, points, worth) {
  const { board, grid } = draft;
  const centre = middle(points);
  const id = claimId(draft, centre);
  const reach = Math.max(...points.map((point) => distance(point, centre))) + FIELD_REACH;
  const present = groundOf(draft).fields.filter(({ point }) => distance(point, centre) <= reach);
  const namesakes = idsOf(board.fields).filter((one) => fold(one).startsWith(fold(id)));
  const fields = [...board.fields];
  const ring = points.map((point, at) => {
    const shared = nearest(present, point, FIELD_REACH);
    if (shared) return shared.id;
    const name = firstFree(namesakes, (n) => `${id}.${at + n}`);
    namesakes.push(name);
    fields.push({ id: name, ...coordinatesOf(grid, point) });
    return name;
  });
  return {
    ...board,
    claims: [...board.claims, { id, ...worth, ring: [...new Set(ring)] }],
    fields,
  };
}

export function withoutFields(board, ids) {
  const gone = new Set(ids.map(fold));
  const stays = (id) => !gone.has(fold(id));
  const fields = board.fields.filter((field) => stays(field.id));
  return { ...withLists(board, (list) => list.filter(stays)), fields };
}

/** Their fields go too, but for those that another claim shares. */
export function withoutClaims(board, gone) {
  const claims = board.claims.filter((claim) => !gone.includes(claim));
  const shared = new Set(claims.flatMap((claim) => claim.ring).map(fold));
  const loose = gone.flatMap((claim) => claim.ring).filter((id) => !shared.has(fold(id)));
  return withoutFields({ ...board, claims }, loose);
}

export function withStart(board, id, wanted) {
  const others = board.starts.filter((one) => !same(one, id));
  return { ...board, starts: wanted ? [...others, id] : others };
}

export function withFieldId(board, index, id) {
  const old = board.fields[index].id;
  const renamed = withLists(board, (list) => list.map((one) => (same(one, old) ? id : one)));
  return { ...renamed, fields: changedAt(board.fields, index, { id }) };
}

/** A field, put between the two of a trail in every ring that has that trail. */
export function onTrail(board, id, trail) {
  const isTrail = (link) => trail.every((end) => has(link, end.id));
  return withRings(board, (ring) =>
    has(ring, id)
      ? ring
      : linksOf(ring).flatMap((link) => (isTrail(link) ? [link[0], id] : [link[0]])),
  );
}

/** A new field, which is named after the nearest claim. */
export function withField(draft, point) {
  const { board, grid } = draft;
  const id = fieldId(board.fields, nearest(groundOf(draft).claims, point)?.id ?? "N");
  return { ...board, fields: [...board.fields, { id, ...coordinatesOf(grid, point) }] };
}

/** Two fields as one: `kept` takes the other's place in every ring. */
function joined(board, id, kept) {
  const replace = (list) =>
    has(list, kept) ? list : list.map((one) => (same(one, id) ? kept : one));
  return withoutFields(withLists(board, replace), [id]);
}

/** Moves fields together, and joins each to one that it comes down on. Gives `{board, joins}`. */
export function withFieldsMoved(draft, moving, offset) {
  const indexes = new Set(moving.map((field) => field.index));
  const still = groundOf(draft).fields.filter((field) => !indexes.has(field.index));
  const arrivals = moving.map((field) => ({ ...field, point: plus(field.point, offset) }));
  let { board } = draft;
  for (const { index, point } of arrivals) {
    board = { ...board, fields: changedAt(board.fields, index, coordinatesOf(draft.grid, point)) };
  }
  const joins = arrivals.flatMap(({ id, point }) => {
    const other = nearest(still, point, FIELD_REACH);
    return other && !same(other.id, id) ? [[id, other.id]] : [];
  });
  for (const [id, kept] of joins) board = joined(board, id, kept);
  return { board, joins };
}

/** A shared field as one for each ring, each a little towards its claim. */
export function split(draft, index) {
  const { fields, claims } = groundOf(draft);
  const field = fields[index];
  let { board } = draft;
  claims
    .filter((claim) => claim.ring.includes(field))
    .forEach((claim, at) => {
      const spot = coordinatesOf(draft.grid, middle([claim.point, ...Array(3).fill(field.point)]));
      if (at === 0) {
        board = { ...board, fields: changedAt(board.fields, index, spot) };
        return;
      }
      const id = fieldId(board.fields, claim.id);
      const ring = board.claims[claim.index].ring.map((one) => (same(one, field.id) ? id : one));
      const copy = { id, ...spot };
      board = {
        ...board,
        claims: changedAt(board.claims, claim.index, { ring }),
        fields: [...board.fields, copy],
      };
    });
  return board;
}

export const otherIds = (items, index) => idsOf(without(items, index));
