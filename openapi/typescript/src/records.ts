// How a game object keeps its record.

import { copy, type GameOptions } from "./options.js";
import type { GameTypes } from "./types.js";

type Options = GameOptions<GameTypes>;

/** What led to a position from the one before. */
export interface Course {
  moves: readonly unknown[];
  chance: readonly string[];
}

export interface RecordSoFar extends Course {
  game: string;
  setup: unknown;
}

/** The options of a request whose answer must have these fields, for the record. */
export function recording(options: Options, ...fields: ("played" | "chance")[]): Options {
  return { ...options, include: [...new Set([...(options.include ?? []), ...fields])] };
}

/** Chance tells every secret, so it stays in the position only if the caller has asked for it. */
export function takeCourse(position: object, options: Options): Course {
  const told = position as { played?: { move: unknown }[]; chance?: string[] };
  const course = { moves: (told.played ?? []).map((each) => each.move), chance: told.chance ?? [] };
  if (!options.include?.includes("chance")) delete told.chance;
  return copy(course);
}

/** The outcomes that a record has in its moves. If there are no others, it needs no `chance`. */
export function diceOf(moves: readonly unknown[]): string[] {
  return (moves as { type: string; die?: number }[])
    .filter(({ type, die }) => type === "roll" && die !== undefined)
    .map(({ die }) => String(die));
}
