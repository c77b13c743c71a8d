// The saved sheet: {format, version, game, sheet}, where `sheet` is a body for the referee, and
// perhaps `in_thousands`. Every later release must open it: see tests/fixtures/sheets.

import { FileError, readJson, saveJson, today } from "../../common/files.js";
import { isSaved, markSaved } from "../../common/safekeeping.js";
import { callScorer } from "../offline/scorer.js";
import { referredTo } from "./names.js";
import { sheetBody, sheetPath } from "./requests.js";
import { GOODS, HELD, newEntry, newSheet, ROCKET, setUnit, YUKON } from "./sheet.js";
import { renumbered } from "./unnamed.js";

const FORMAT = "referee-sheet";
const VERSION = 1;

function fileOf(sheet) {
  const file = { format: FORMAT, version: VERSION, game: sheet.game, sheet: sheetBody(sheet) };
  if (sheet.inThousands) file.in_thousands = true;
  return file;
}

export function saveSheet(sheet) {
  saveJson(`${sheet.game}-sheet-${today()}.json`, fileOf(sheet));
  markSaved(fileOf(sheet));
}

/** Whether the sheet, as it stands, has been saved or has come from a file. */
export const isInAFile = (sheet) => isSaved(fileOf(sheet));

/** The sheet in a File. Throws FileError, or ApiError with the `body` that it is about. */
export async function readSheet(file) {
  const { game, body, inThousands } = unwrap(await readJson(file));
  // The referee checks the body, so that what follows can trust its shape.
  const score = await callScorer(sheetPath(game), body).catch((error) => {
    throw Object.assign(error, { body });
  });
  const sheet = game === YUKON ? yukonSheet(body) : rocketSheet(body, score.options);
  if (game === ROCKET) setUnit(sheet, inThousands === true);
  markSaved(fileOf(sheet));
  return sheet;
}

function unwrap(content) {
  if (content?.format === FORMAT) {
    const { version, game, sheet } = content;
    if (version > VERSION) throw new FileError("too_new");
    const isKnown = version === VERSION && [ROCKET, YUKON].includes(game);
    if (isKnown && sheet) return { game, body: sheet, inThousands: content.in_thousands };
  } else if (Array.isArray(content?.players)) {
    const isYukon = content.players.some((player) => player?.claims !== undefined);
    return { game: isYukon ? YUKON : ROCKET, body: content };
  }
  throw new FileError("not_a_sheet");
}

const seated = (names) => names.map((name, seat) => ({ id: seat + 1, name: name.trim() }));

function yukonSheet(body) {
  const sheet = newSheet(YUKON, seated(body.players.map((player) => player.name)));
  sheet.players.forEach(({ id }, seat) => {
    for (const worth of body.players[seat].claims ?? []) {
      const column = (sheet.claims[worth] ??= {});
      column[id] = String(Number(column[id] ?? 0) + 1);
    }
  });
  return sheet;
}

function rocketSheet(body, options) {
  const sheet = newSheet(ROCKET, seated(body.players), { options });
  const idOf = (name) => {
    const player = sheet.players[referredTo(body.players, name)];
    if (!player) throw new FileError("not_a_sheet");
    return player.id;
  };
  const column = (holders, pick) => {
    const given = holders.filter((holder) => pick(holder) != null);
    return Object.fromEntries(given.map((holder) => [idOf(holder.name), String(pick(holder))]));
  };
  sheet.entries = (body.entries ?? []).map(({ type, subject, places, players }, index) => ({
    ...newEntry(type),
    id: index + 1,
    ...(subject && { subject }),
    ...(places && { places: String(places) }),
    held: column(players, (holder) => holder[HELD[type]]),
  }));
  sheet.final = body.final ? finalCount(body.final, column) : null;
  return sheet;
}

function finalCount({ players, lines }, column) {
  const names = (lines ?? []).map((line) => line.name);
  const under = (field, known, index) => (holder) =>
    Object.entries(holder[field] ?? {}).find(([key]) => referredTo(known, key) === index)?.[1];
  return {
    money: column(players, (holder) => holder.money),
    tokens: Object.fromEntries(
      GOODS.map((good, index) => [good, column(players, under("tokens", GOODS, index))]),
    ),
    passengers: column(players, (holder) => holder.passengers),
    lines: renumbered(
      (lines ?? []).map(({ name, places }, index) => ({
        name,
        places: String(places),
        stations: column(players, under("stations", names, index)),
        shares: column(players, under("shares", names, index)),
      })),
    ),
  };
}
