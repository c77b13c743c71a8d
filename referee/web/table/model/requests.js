// From what was typed to the bodies of the score routes. Every player is listed, in seat order,
// so that a warning's pointer gives the seat. A body is null while something cannot be read.

import { nameFault, nameFaults } from "./names.js";
import { COUNT, moneyOf, PLACES, readNumber } from "./numbers.js";
import { GOODS, HELD, YUKON } from "./sheet.js";
import { lineNames } from "./unnamed.js";

export const scorePath = (game, route) => `/v1/games/${game}/score/${route}`;
export const sheetPath = (game) => scorePath(game, game === YUKON ? "final" : "sheet");
export const pointerStep = (key) => key.replaceAll("~", "~0").replaceAll("/", "~1");

const count = (text, bounds = COUNT) => readNumber(text, bounds).value;
const readable = (text, bounds) => count(text, bounds) !== undefined;
const allReadable = (columns, bounds) =>
  columns.flatMap(Object.values).every((text) => readable(text, bounds));

export function entryBody({ type, subject, places, held }, players) {
  if (nameFault(subject) || !readable(places, PLACES) || !allReadable([held])) return null;
  return {
    ...(subject.trim() && { subject: subject.trim() }),
    ...(type !== "city" && { places: count(places, PLACES) }),
    players: players.map(({ id, name }) => ({ name, [HELD[type]]: count(held[id]) })),
  };
}

/** The first step of the final count that has something unreadable, or null. */
export function faultyStep(sheet) {
  const { money, tokens, passengers, lines } = sheet.final;
  if (!allReadable([money], moneyOf(sheet))) return "cash";
  if (!allReadable(Object.values(tokens))) return "goods";
  if (!allReadable([passengers])) return "passengers";
  const sound = ({ places, stations, shares }) =>
    readable(places, PLACES) && allReadable([stations, shares]);
  return lines.every(sound) && !nameFaults(lineNames(lines)).some(Boolean) ? null : "lines";
}

function finalBody(sheet) {
  const { final, players } = sheet;
  const names = lineNames(final.lines);
  // fromEntries, since assigning would lose a line that is called __proto__.
  const byLine = (field, id) =>
    Object.fromEntries(final.lines.map((line, at) => [names[at], count(line[field][id])]));
  return {
    lines: final.lines.map((line, at) => ({ name: names[at], places: count(line.places, PLACES) })),
    players: players.map(({ id, name }) => ({
      name,
      ...(final.money[id]?.trim() && { money: count(final.money[id], moneyOf(sheet)) }),
      passengers: count(final.passengers[id]),
      tokens: Object.fromEntries(GOODS.map((good) => [good, count(final.tokens[good][id])])),
      stations: byLine("stations", id),
      shares: byLine("shares", id),
    })),
  };
}

/** The worth of each of a player's claims, as sent. */
export const claimsOf = (claims, id) =>
  Object.entries(claims).flatMap(([worth, column]) =>
    Array(count(column[id]) ?? 0).fill(Number(worth)),
  );

/** Whether `sheetBody` has all that was entered. */
export const isReadable = (sheet) =>
  allReadable(Object.values(sheet.claims)) && !(sheet.final && faultyStep(sheet));

/** The whole sheet. An unreadable final count is left out, so that the entries are still scored. */
export function sheetBody(sheet) {
  const { game, players, options, entries, final, claims } = sheet;
  if (game === YUKON) {
    const owners = players.map(({ id, name }) => ({ name, claims: claimsOf(claims, id) }));
    return isReadable(sheet) ? { players: owners } : null;
  }
  return {
    players: players.map((player) => player.name),
    options,
    entries: entries.map((entry) => ({ type: entry.type, ...entryBody(entry, players) })),
    ...(final && isReadable(sheet) && { final: finalBody(sheet) }),
  };
}
