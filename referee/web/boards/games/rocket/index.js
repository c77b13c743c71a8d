// Stephenson's Rocket in the editor.

import { newGrid } from "../../geometry/grid.js";
import { cellName, frameRound } from "../../geometry/lattice.js";
import { fold, isListOf, isOptional, isText, same } from "../../names.js";
import { t } from "../../words/index.js";
import { Drawing } from "./drawing.js";
import { cellOf, cellsIn, HEXES } from "./hexes.js";
import { Inspector, Options, Settings, SUPPLY, supplyOf } from "./panels.js";
import { GOODS, KINDS, lineFrom, MOST_TOKENS, placeOn } from "./places.js";
import { TOOLS } from "./tools.js";

const MOST_PLACES = 200;
const FIRST_FRAME = { left: 0, top: 0, columns: 15, rows: 17 };

const isLine = (line) => [line?.id, line?.name, line?.start].every(isText);
const isPlace = (place) =>
  [place?.id, place?.name, place?.kind, place?.hex].every(isText) &&
  isListOf(place.tokens ?? [], isText);
const isSupply = (supply) =>
  isOptional(supply, "object") &&
  Object.keys(SUPPLY).every((part) => isOptional(supply?.[part], "number"));

function spotOn(board, cell) {
  if (!cell) return null;
  const index = placeOn(board, cell);
  const label = [board.places[index]?.name, cellName(cell)].filter(Boolean).join(", ");
  const selected = index < 0 ? null : { list: "places", index };
  return { point: HEXES.centre(cell), radius: 0.95, label, selected };
}

function spotOf({ board }, [list, index], { code, text } = {}) {
  // A hole is not in the list, so only the sentence can name it.
  if (code === "hole") return spotOn(board, cellOf(/\b[A-Z]\d+\b/.exec(text)?.[0] ?? ""));
  const item = ["hexes", "places", "lines"].includes(list) && board[list][index];
  if (!item) return null;
  if (list === "hexes") return spotOn(board, cellOf(item));
  const place = list === "places" ? item : board.places.find(({ id }) => same(id, item.start));
  // Of two lines from one town, only the first can be seen there.
  const isSeen = place && (list === "places" || lineFrom(board, place) === Number(index));
  const spot = isSeen && spotOn(board, cellOf(place.hex));
  return spot
    ? { ...spot, selected: { list: "places", index: board.places.indexOf(place) } }
    : null;
}

/** The same hexes and the same cities' tokens, wherever there is room, with two lines. */
function standIn({ hexes, places }) {
  if (hexes.length < 2) return null;
  const sound = places.slice(0, Math.min(hexes.length, MOST_PLACES) - 2).map((place) => {
    const { length } = place.tokens ?? [];
    const isCity = place.kind === "city" && length > 0 && length <= MOST_TOKENS;
    return isCity ? { kind: "city", name: place.name || "?", tokens: place.tokens } : {};
  });
  const all = [...sound, { kind: "start" }, { kind: "start" }].map((place, at) => {
    return { id: `${at}`, name: "?", kind: "town", hex: hexes[at], ...place };
  });
  const lines = all.slice(-2).map(({ id }) => ({ id, name: id, start: id }));
  return { lines, places: all, hexes };
}

function counts(board) {
  const tokens = board.places.flatMap((place) => place.tokens ?? []).map(fold);
  const ofKind = (kind) => board.places.filter((place) => place.kind === kind).length;
  return [
    ...KINDS.map((kind) => [t(`count.${kind}`), ofKind(kind)]),
    [t("lines"), board.lines.length],
    ...GOODS.map((good) => [
      t("tokensOf", { good: t(good) }),
      tokens.filter((one) => one === good).length,
    ]),
    ...Object.keys(SUPPLY).map((part) => [t(part), supplyOf(board, part)]),
  ];
}

export const rocket = {
  id: "stephensons-rocket",
  name: "Stephenson's Rocket",
  bundled: "england",
  blank: { lines: [], places: [], hexes: [] },
  lists: ["hexes", "places", "lines"],
  keys: [
    ...["supply", ...Object.keys(SUPPLY)],
    ...["lines", "colour", "start", "places", "kind", "hex", "tokens", "hexes"],
  ],
  canDraw: ({ supply, lines, places, hexes }) =>
    isSupply(supply) &&
    isListOf(lines, isLine) &&
    isListOf(places, isPlace) &&
    isListOf(hexes, isText),
  asRead(board) {
    const spelled = (kind) => KINDS.find((known) => same(known, kind)) ?? kind;
    return { ...board, places: board.places.map((one) => ({ ...one, kind: spelled(one.kind) })) };
  },
  patterns: ["hexes"],
  gridFor: (board) =>
    newGrid("hexes", cellsIn(board).length > 0 ? frameRound(cellsIn(board)) : FIRST_FRAME),
  points: ({ board }) => cellsIn(board).map(HEXES.centre),
  spotAt: ({ board }, point) => spotOn(board, HEXES.cellAt(point)),
  spotOf,
  standIn,
  holdsForDraft: ({ kind, pointer }) => kind === "warning" && /\/hexes|\/places\/\d/.test(pointer),
  counts,
  tally: (board) => t("hexCount", { n: board.hexes.length }),
  tools: TOOLS,
  brush: null,
  Drawing,
  Options,
  Inspector,
  Settings,
};
