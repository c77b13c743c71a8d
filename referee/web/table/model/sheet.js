// The sheet as the page holds it. Counts are text, just as typed, so that a half-typed one
// survives a reload. A "column" has such a count for each player, by id, so names can change.

import { COUNT, moneyOf, readNumber, writeNumber } from "./numbers.js";

export const ROCKET = "stephensons-rocket";
export const YUKON = "gold-am-yukon";
export const GAME_NAMES = { [ROCKET]: "Stephenson's Rocket", [YUKON]: "Gold am Yukon" };

// The API's limits on input.
export const MAX_PLAYERS = 8;
export const MAX_ENTRIES = 500;
export const MAX_LINES = 16;

/** What each type of entry counts. */
export const HELD = { city: "tokens", town: "stations", merger: "shares" };
export const GOODS = ["steel", "textiles", "brewing", "leather"];

export const DEFAULT_OPTIONS = {
  tokens_second_prize: true,
  unconnected_tokens_score: false,
  same_line_twice: false,
  rounding: 1000,
};

export const nextId = (things) => Math.max(0, ...things.map((thing) => thing.id)) + 1;

export const newSheet = (game, players, { options = DEFAULT_OPTIONS, inThousands } = {}) => ({
  game,
  players, // [{id, name}]
  options: { ...options },
  entries: [],
  drafts: {}, // Entries being typed: a new one under its type, a correction under its id.
  final: null,
  claims: { 1: {}, 2: {}, 4: {}, 6: {} }, // For each worth, a column of how many.
  inThousands: game === ROCKET && inThousands === true, // How money is shown and typed.
  begun: Date.now(),
});

export const newEntry = (type) => ({
  id: 0,
  type,
  subject: "",
  places: type === "town" ? "2" : "1",
  held: {},
});

export const newLine = (id) => ({ id, name: "", places: "1", stations: {}, shares: {} });

export const newFinal = () => ({
  money: {}, // Only where it was counted by hand. Otherwise the entries' sum holds.
  tokens: Object.fromEntries(GOODS.map((good) => [good, {}])),
  passengers: {},
  lines: [newLine(1)],
});

/** Seat these players, and drop the counts of any who left, whose id may be used again. */
export function reseat(sheet, players) {
  const gone = sheet.players.filter(({ id }) => !players.some((player) => player.id === id));
  for (const column of columns(sheet)) {
    for (const { id } of gone) delete column[id];
  }
  sheet.players = players;
}

/** Show money in thousands or in full. Cash that was typed stays the same amount. */
export function setUnit(sheet, inThousands) {
  const money = sheet.final?.money ?? {};
  for (const [id, text] of Object.entries(money)) {
    const { value, fault } = readNumber(text, moneyOf(sheet));
    if (text.trim() && !fault) money[id] = writeNumber(value, { inThousands });
  }
  sheet.inThousands = inThousands;
}

/** Whether anything but 0 is entered. */
export const isCounted = (text) => readNumber(text, COUNT).value !== 0;

export const hasCountsOf = (sheet, { id }) => columns(sheet).some((each) => isCounted(each[id]));

export const isEmpty = ({ entries, drafts, final, claims }) =>
  !entries.length &&
  !Object.keys(drafts).length &&
  !final &&
  !Object.values(claims).flatMap(Object.values).some(isCounted);

function columns({ entries, drafts, final, claims }) {
  const all = [...entries, ...Object.values(drafts)].map((entry) => entry.held);
  all.push(...Object.values(claims));
  if (final) {
    all.push(final.money, final.passengers, ...Object.values(final.tokens));
    all.push(...final.lines.flatMap((line) => [line.stations, line.shares]));
  }
  return all;
}
