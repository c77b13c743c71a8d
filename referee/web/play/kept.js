// What the browser keeps between visits. Later releases must still read it.

import { load, store, watch } from "../common/storage.js";

const GAME = "referee.play.game";
const SPEED = "referee.play.speed";
const VERSION = 1;

/** Milliseconds between the computer's moves. */
export const SPEEDS = { slow: 2000, normal: 1000, fast: 350, instant: 0 };
export const LEVELS = ["easy", "strong"];

/** `{record, levels, anchor}`, as in a match, or null. The referee checks the record. */
export function keptGame() {
  const { version, record, levels, anchor } = load(GAME) ?? {};
  if (version !== VERSION || !Array.isArray(record?.moves)) return null;
  return {
    record,
    levels: Array.isArray(levels) ? levels.map((one) => (LEVELS.includes(one) ? one : null)) : [],
    anchor: typeof anchor?.token === "string" && Number.isInteger(anchor.ply) ? anchor : null,
  };
}

export function keepGame({ record, levels, anchor }) {
  return store(GAME, { version: VERSION, record, levels, anchor });
}

export const whenKeptElsewhere = (listener) => watch(GAME, listener);

export function keptSpeed() {
  const speed = load(SPEED);
  return Object.keys(SPEEDS).includes(speed) ? speed : "normal";
}

export const keepSpeed = (speed) => store(SPEED, speed);
