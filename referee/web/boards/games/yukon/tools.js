// What a tap or a drag does. The brush is the worth of the next claim.

import { listed } from "../../../common/language.js";
import { latticeOf } from "../../geometry/grid.js";
import { distance, last, minus, plus } from "../../geometry/points.js";
import { changedAt, idsOf } from "../../names.js";
import { t } from "../../words/index.js";
import {
  claimsRound,
  isStart,
  onTrail,
  withClaim,
  withField,
  withFieldsMoved,
  withoutClaims,
  withoutFields,
  withStart,
} from "./edits.js";
import { CLAIM_REACH, FIELD_REACH, groundOf, nearest, trailAt } from "./ground.js";

export const LEAST_RING = 3;
const MOST_RING = 30;
const MOST_CLAIMS = 300;
const PAIRS_NAMED = 3;

/** The field at a point, or else the claim: `{list, index, id, point}`. */
export function thingAt(draft, point) {
  const { fields, claims } = groundOf(draft);
  const field = nearest(fields, point, FIELD_REACH);
  const claim = nearest(claims, point, CLAIM_REACH);
  return field ? { ...field, list: "fields" } : claim && { ...claim, list: "claims" };
}

/** Says which fields a move has joined, and which rings that has made shorter. */
function joinNotice(before, { board, joins }) {
  if (joins.length === 0) return null;
  const pairs = joins.map(([one, other]) => t("joinedPair", { one, other }));
  const shorter = board.claims
    .filter(({ ring }, at) => ring.length < before.claims[at].ring.length)
    .map(({ id, ring }) => t("ringShorter", { claim: id, n: ring.length }));
  const isMany = pairs.length > PAIRS_NAMED;
  const which = isMany ? t("joinedMany", { n: pairs.length }) : pairs.join(", ");
  return [t("joined", { pairs: which }), ...shorter].join(" ");
}

function moveField(draft, field, offset) {
  const result = withFieldsMoved(draft, [field], offset);
  let { board } = result;
  const ground = groundOf({ ...draft, board });
  const moved = ground.find(field.id);
  const trail = moved && claimsRound(board, field.id).length === 0 && trailAt(ground, moved.point);
  if (trail) board = onTrail(board, field.id, trail);
  const now = moved ?? nearest(ground.fields, plus(field.point, offset));
  const notice = joinNotice(draft.board, result);
  return { changes: { board }, selected: { list: "fields", index: now.index }, notice };
}

function move(draft, path) {
  const thing = thingAt(draft, path[0]);
  if (!thing) return {};
  const selected = { list: thing.list, index: thing.index };
  const offset = minus(last(path), path[0]);
  if (path.length === 1) return { selected };
  if (thing.list === "fields") return moveField(draft, thing, offset);
  const result = withFieldsMoved(draft, thing.ring, offset);
  return { changes: { board: result.board }, selected, notice: joinNotice(draft.board, result) };
}

/** Gives a claim this worth, or makes one on the grid's cell. */
function stake(draft, point, worth) {
  const { board, grid } = draft;
  const lattice = latticeOf(grid);
  const cell = lattice.cellAt(point);
  const { claims } = groundOf(draft);
  const there = nearest(claims, point, CLAIM_REACH) ?? nearest(claims, lattice.centre(cell), 2);
  if (there) return { ...board, claims: changedAt(board.claims, there.index, worth) };
  return withClaim(draft, lattice.rimOf(cell), worth);
}

/** The path's first point in each cell. It should not catch the claims that it only grazes. */
function stopsOn(path, { cellAt, centre }) {
  const isWellInside = (point) => distance(point, centre(cellAt(point))) < CLAIM_REACH;
  const stops = new Map();
  for (const point of [path[0], ...path.filter(isWellInside)]) {
    const cell = String(cellAt(point));
    if (!stops.has(cell)) stops.set(cell, point);
  }
  return [...stops.values()];
}

// A drag is applied anew at each move, so it goes on from where it had got to.
const drags = new WeakMap();

function stakeAlong(draft, path, worth) {
  const stops = stopsOn(path, latticeOf(draft.grid));
  const before = drags.get(draft);
  const goesOn =
    before?.worth === worth && before.stops.every((stop, at) => `${stop}` === `${stops[at]}`);
  let { board } = goesOn ? before : draft;
  let notice = goesOn ? before.notice : null;
  for (const stop of stops.slice(goesOn ? before.stops.length : 0)) {
    const next = stake({ ...draft, board }, stop, worth);
    const isTooMany = next.claims.length > Math.max(MOST_CLAIMS, board.claims.length);
    if (isTooMany) notice = t("tooManyClaims", { n: MOST_CLAIMS });
    else board = next;
  }
  drags.set(draft, { worth, stops, board, notice });
  return { changes: { board }, notice };
}

function erase(draft, path) {
  const { board } = draft;
  const { fields, claims } = groundOf(draft);
  const onField = thingAt(draft, path[0])?.list === "fields";
  const [things, reach] = onField ? [fields, FIELD_REACH] : [claims, CLAIM_REACH];
  const touched = path.map((point) => nearest(things, point, reach));
  const gone = [...new Set(touched.filter(Boolean))];
  if (gone.length === 0) return {};
  const next = onField
    ? withoutFields(board, idsOf(gone))
    : withoutClaims(
        board,
        gone.map(({ index }) => board.claims[index]),
      );
  const names = listed(idsOf(gone)).join("");
  return { changes: { board: next }, notice: t("removed", { names }) };
}

function toggleStart(draft, [point]) {
  const { board } = draft;
  const field = nearest(groundOf(draft).fields, point, 2 * FIELD_REACH);
  return field ? { changes: { board: withStart(board, field.id, !isStart(board, field.id)) } } : {};
}

function addField(draft, path) {
  // Neighbours nearly touch, so the trail between them wins unless a field is hit squarely.
  if (isOnField(draft, path[0])) return move(draft, path);
  const trail = trailAt(groundOf(draft), path[0]);
  const added = withField(draft, path[0]);
  const board = trail ? onTrail(added, last(added.fields).id, trail) : added;
  return { changes: { board }, selected: { list: "fields", index: draft.board.fields.length } };
}

const isOnField = (draft, point) => Boolean(nearest(groundOf(draft).fields, point, 0.3));

export function closeRing(draft, worth) {
  return {
    changes: { board: withClaim(draft, draft.sketch, worth), sketch: [] },
    selected: { list: "claims", index: draft.board.claims.length },
  };
}

/** The sketch is the ring so far, as points. A tap on its first one makes it a claim. */
function sketchRing(draft, [tapped], worth) {
  const { sketch } = draft;
  const point = nearest(groundOf(draft).fields, tapped, FIELD_REACH)?.point ?? tapped;
  const again = sketch.findIndex((one) => distance(one, point) < FIELD_REACH);
  if (again === 0 && sketch.length >= LEAST_RING) return closeRing(draft, worth);
  if (again >= 0) return {};
  if (sketch.length === MOST_RING) return { notice: t("ringFull", { n: MOST_RING }) };
  return { changes: { sketch: [...sketch, point] } };
}

const always = () => true;
const never = () => false;
const isOnThing = (draft, point) => Boolean(thingAt(draft, point));

// By keyboard, fields are reached in small strides, and claims from cell to cell.
const stride = 0.5;

export const TOOLS = [
  { id: "move", hint: "hint.moveField", stride, drags: isOnThing, moves: true, apply: move },
  { id: "claim", drags: always, apply: stakeAlong },
  { id: "erase", hint: "hint.eraseClaims", stride, drags: always, apply: erase },
  { id: "startField", stride, drags: never, apply: toggleStart },
  { id: "field", stride, drags: isOnField, moves: true, apply: addField },
  { id: "ring", stride, drags: never, apply: sketchRing },
];
