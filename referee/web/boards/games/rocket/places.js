// Towns, cities and start towns, and the lines that begin at those.

import {
  changed,
  changedAt,
  firstFree,
  idsOf,
  same,
  shortened,
  unique,
  without,
  wordsOf,
} from "../../names.js";
import { t } from "../../words/index.js";
import { cellOf } from "./hexes.js";

export const KINDS = ["town", "city", "start"];
export const GOODS = ["steel", "textiles", "brewing", "leather"];
export const MOST_TOKENS = 9;
export const COLOURS = {
  red: "#c62828",
  blue: "#1565c0",
  green: "#2e7d32",
  orange: "#ef6c00",
  purple: "#7b1fa2",
  yellow: "#f9c80e",
  grey: "#616161",
  teal: "#00838f",
  pink: "#d81b8c",
  brown: "#6d4c41",
};
const LONGEST_CODE = 4; // The picture shows the lines' ids only if none is longer.

export const placeOn = (board, cell) =>
  board.places.findIndex((place) => String(cellOf(place.hex)) === String(cell));

export const lineFrom = (board, place) =>
  board.lines.findIndex((line) => same(line.start, place.id));

export const colourOf = (line) =>
  /^#[0-9a-f]{6}$/i.test(line?.colour) ? line.colour.toLowerCase() : null;

const placeId = (name) => shortened(wordsOf(name).join("-")) || "place";

/** Initials, such as "gw" for Great Western. A line that the bundled board has keeps that id. */
function lineId(name, printed) {
  const known = printed?.lines.find((line) => same(line.name, name));
  const words = wordsOf(name);
  const letters = words.length > 1 ? words.map((word) => [...word][0]) : [...words.join("")];
  return known?.id ?? (letters.slice(0, LONGEST_CODE - 1).join("") || "l");
}

/** Whether an id is still the one that its name gave it, perhaps with a number. */
const follows = (id, stem) => id.startsWith(stem) && /^-?\d*$/.test(id.slice(stem.length));

const namesOf = (items) => items.map((item) => item.name);

export function withPlace(board, kind, hex) {
  const name = firstFree(namesOf(board.places), (n) => `${t(kind)} ${n}`);
  const place = { id: unique(placeId(name), idsOf(board.places)), name, kind: "town", hex };
  return withKind({ ...board, places: [...board.places, place] }, board.places.length, kind);
}

export function withKind(board, index, kind) {
  const place = board.places[index];
  const tokens = kind === "city" ? (place.tokens ?? []) : undefined;
  const lines = board.lines.filter((line) => !same(line.start, place.id));
  const next = { ...board, lines, places: changedAt(board.places, index, { kind, tokens }) };
  return kind === "start" ? withLine(next, place) : next;
}

export function withLine(board, place) {
  const name = firstFree(namesOf(board.lines), (n) => `${t("line")} ${n}`);
  const id = unique(lineId(name), idsOf(board.lines), "");
  const colour = Object.values(COLOURS).find((one) => !board.lines.map(colourOf).includes(one));
  const line = changed({ id, name }, { colour, start: place.id });
  return { ...board, lines: [...board.lines, line] };
}

export function withPlaceId(board, index, id) {
  const old = board.places[index].id;
  const lines = board.lines.map((line) => (same(line.start, old) ? { ...line, start: id } : line));
  return { ...board, lines, places: changedAt(board.places, index, { id }) };
}

export function withPlaceName(board, index, name) {
  const old = board.places[index];
  const named = { ...board, places: changedAt(board.places, index, { name }) };
  if (!follows(old.id, placeId(old.name))) return named;
  return withPlaceId(named, index, unique(placeId(name), idsOf(without(board.places, index))));
}

export function withLineName(board, index, name, printed) {
  const old = board.lines[index];
  const fresh = unique(lineId(name, printed), idsOf(without(board.lines, index)), "");
  const id = follows(old.id, lineId(old.name, printed)) ? fresh : old.id;
  return { ...board, lines: changedAt(board.lines, index, { id, name }) };
}

/** A place that is there already goes to where this one came from. */
export function withPlaceOn(board, index, hex) {
  const other = placeOn(board, cellOf(hex));
  if (other === index) return board;
  const swapped = changedAt(board.places, other, { hex: board.places[index].hex });
  return { ...board, places: changedAt(swapped, index, { hex }) };
}

export function withoutPlaces(board, gone) {
  const isGone = (line) => gone.some((place) => same(line.start, place.id));
  const places = board.places.filter((place) => !gone.includes(place));
  return { ...board, lines: board.lines.filter((line) => !isGone(line)), places };
}
