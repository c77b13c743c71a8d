// What the browser keeps between visits. Later releases must still read it.

import { load, store, watch } from "../common/storage.js";

const GAME = "referee.play.game";
const SPEED = "referee.play.speed";
const VERSION = 1;

/** Milliseconds between the computer's moves. */
export const SPEEDS = { slow: 2000, normal: 1000, fast: 350, instant: 0 };
export const LEVELS = ["easy", "strong"];

const listOf = (value) => (Array.isArray(value) ? value : []);

/** What token-game.js needs to resume a game, and `paused`; or null. The referee checks it. */
export function keptGame() {
  const { version, record, levels, anchor, undone, together, paused } = load(GAME) ?? {};
  if (version !== VERSION || typeof record?.game !== "string") return null;
  if (!Array.isArray(record.moves)) return null;
  return {
    record,
    levels: listOf(levels).map((one) => (LEVELS.includes(one) ? one : null)),
    anchor: typeof anchor?.token === "string" && Number.isInteger(anchor.ply) ? anchor : null,
    undone: listOf(undone).every((one) => one?.move) ? listOf(undone) : [],
    together: listOf(together),
    paused: paused === true,
  };
}

export function keepGame({ record, levels, anchor, undone, together }, paused) {
  return store(GAME, { version: VERSION, record, levels, anchor, undone, together, paused });
}

export const whenKeptElsewhere = (listener) => watch(GAME, listener);

export function keptSpeed() {
  const speed = load(SPEED);
  return Object.keys(SPEEDS).includes(speed) ? speed : "normal";
}

export const keepSpeed = (speed) => store(SPEED, speed);
