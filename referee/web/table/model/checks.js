// Whether what the browser has kept is in the form that the page wrote.

import { GOODS, HELD, ROCKET, YUKON } from "./sheet.js";

const text = (value) => typeof value === "string";
const flag = (value) => typeof value === "boolean";
const id = Number.isInteger;
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const oneOf = (choices) => (value) => choices.includes(value);
const maybe = (check) => (value) => value === null || check(value);
const optional = (check) => (value) => value === undefined || check(value);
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
const counts = {
  game,
  players,
  options,
  entries: list(entry),
  drafts: map(entry),
  final: maybe(final),
  claims: map(column),
};
const form = { isNew: flag, game, players };

export const isVersion1 = shape({
  version: oneOf([1]),
  sheet: maybe(shape(counts)),
  seating: maybe(shape(form)),
  undo: list(shape({ what: text, sheet: shape(counts) })),
});

export const isSheet = shape({ ...counts, inThousands: flag, begun: maybe(Number.isInteger) });

const patches = list(shape({ op: text, path: Array.isArray }));
const what = shape({ did: text, to: list(Array.isArray) });
const step = shape({ what, forward: patches, back: patches });

export const isVersion2 = shape({
  version: oneOf([2]),
  evening: shape({
    shelf: shape({ open: id, sheets: map(isSheet) }),
    history: shape({ past: list(maybe(step)), present: maybe(step), future: list(step) }),
  }),
  seating: maybe(shape({ ...form, inThousands: flag, options: optional(options) })),
  adopted: maybe(text),
});
