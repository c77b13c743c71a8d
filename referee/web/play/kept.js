// What the browser keeps between visits. Later releases must still read it.

import { askForPersistentStorage } from "../common/safekeeping.js";
import { load, store, watch } from "../common/storage.js";
import { redone } from "./record.js";

const GAME = "referee.play.game";
const EARLIER = "referee.play.earlier";
const TAUGHT = "referee.play.taught";
const SPEED = "referee.play.speed";
const VERSION = 1;
const MOST_EARLIER = 5;

/** Milliseconds between the computer's moves. */
export const SPEEDS = { slow: 2000, normal: 1000, fast: 350, instant: 0 };
export const LEVELS = ["easy", "strong", "expert"];

const listOf = (value) => (Array.isArray(value) ? value : []);

/** What token-game.js needs to resume a game, and `paused`; or null. The referee checks it. */
export const keptGame = () => gameOf(load(GAME));

function gameOf(kept) {
  const { version, record, levels, anchor, undone, undoneChance, together, paused } = kept ?? {};
  if (version !== VERSION || typeof record?.game !== "string") return null;
  if (!Array.isArray(record.moves)) return null;
  return {
    record,
    levels: listOf(levels).map((one) => (LEVELS.includes(one) ? one : null)),
    anchor: typeof anchor?.token === "string" && Number.isInteger(anchor.ply) ? anchor : null,
    undone: listOf(undone).every((one) => one?.move) ? listOf(undone) : [],
    undoneChance: Array.isArray(undoneChance) ? undoneChance : undefined,
    together: listOf(together),
    paused: paused === true,
  };
}

export function keepGame({ record, levels, anchor, undone, undoneChance, together }, paused) {
  if (record.moves.length > 0) askForPersistentStorage();
  const steps = { undone, undoneChance, together };
  return store(GAME, { version: VERSION, record, levels, anchor, ...steps, paused });
}

let unkeptEarlier = null; // What the browser has refused to store lasts until the page is left.

/** The games that others have replaced on this screen, the latest first. */
export const earlierGames = () =>
  listOf(unkeptEarlier ?? load(EARLIER)).flatMap((kept) => gameOf(kept) ?? []);

/** Adds a game, with its undone moves made again. `without` is one that leaves the list. */
export function keepEarlier({ levels, anchor, together, ...steps }, without) {
  const whole = redone(steps);
  const game = { record: whole, levels, anchor, together };
  const gone = [whole, without?.record].map((each) => JSON.stringify(each));
  const others = earlierGames().filter((each) => !gone.includes(JSON.stringify(each.record)));
  const games = [...(whole.moves.length > 0 ? [game] : []), ...others].slice(0, MOST_EARLIER);
  const kept = games.map((each) => ({ version: VERSION, ...each }));
  unkeptEarlier = store(EARLIER, kept) ? null : kept;
}

export const isTaught = (id) => listOf(load(TAUGHT)).includes(id);
export const keepTaught = (id) => store(TAUGHT, [...new Set([...listOf(load(TAUGHT)), id])]);

export const whenKeptElsewhere = (listener) => watch(GAME, listener);

export function keptSpeed() {
  const speed = load(SPEED);
  return Object.keys(SPEEDS).includes(speed) ? speed : "normal";
}

export const keepSpeed = (speed) => store(SPEED, speed);
