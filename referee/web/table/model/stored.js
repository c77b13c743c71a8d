// What the page keeps in the browser. Every later release must read version 1: there is a sample
// in tests/fixtures/sheets.

import { load, store } from "../../common/storage.js";
import { GOODS, HELD, ROCKET, YUKON } from "./sheet.js";

export const KEY = "referee.table";

const FRESH = {
  version: 1,
  language: null, // The browser's, until one is chosen.
  sheet: null,
  seating: null, // The players' form, while it is being filled in.
  undo: [], // [{what, sheet}]: the sheet before each of the latest removals.
};

const text = (value) => typeof value === "string";
const flag = (value) => typeof value === "boolean";
const id = Number.isInteger;
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const oneOf = (choices) => (value) => choices.includes(value);
const maybe = (check) => (value) => value === null || check(value);
const list = (check) => (value) => Array.isArray(value) && value.every(check);
const map = (check) => (value) => isObject(value) && Object.values(value).every(check);
const shape = (fields) => (value) =>
  isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));

const game = oneOf([ROCKET, YUKON]);
const players = list(shape({ id, name: text }));
const column = map(text);
const entry = shape({
  id,
  type: oneOf(Object.keys(HELD)),
  subject: text,
  places: text,
  held: column,
});
const final = shape({
  money: column,
  tokens: shape(Object.fromEntries(GOODS.map((good) => [good, column]))),
  passengers: column,
  lines: list(shape({ id, name: text, places: text, stations: column, shares: column })),
});
const options = shape({
  tokens_second_prize: flag,
  unconnected_tokens_score: flag,
  same_line_twice: flag,
  rounding: Number.isInteger,
});
const sheet = shape({
  game,
  players,
  options,
  entries: list(entry),
  drafts: map(entry),
  final: maybe(final),
  claims: map(column),
});
const isState = shape({
  version: oneOf([1]),
  language: maybe(text),
  sheet: maybe(sheet),
  seating: maybe(shape({ isNew: flag, game, players })),
  undo: list(shape({ what: text, sheet })),
});

/** Gives `{state, damaged}`. What cannot be read is set aside, and not written over. */
export function loadState() {
  const state = load(KEY);
  if (state === null || isState(state)) return { state: state ?? FRESH, damaged: false };
  store(`${KEY}.unreadable`, state);
  return { state: FRESH, damaged: true };
}

export const storeState = (state) => store(KEY, state);
