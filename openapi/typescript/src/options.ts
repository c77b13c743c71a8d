// What a game or match object asks of every answer, and how it sends moves.

import type { CallOptions } from "./calls.js";
import type { GameTypes } from "./types.js";

export interface ViewOptions<T extends GameTypes> {
  /** The types of move to list in `legal_moves`. The default is all. */
  list_moves?: readonly T["move"]["type"][];
  /** More fields for each position. */
  include?: readonly ("played" | "labels" | "breakdown")[];
  /** Of texts, refusals and pictures, such as `nl`. */
  language?: string;
}

export interface GameOptions<T extends GameTypes> extends ViewOptions<T> {
  /** In Stephenson's Rocket: the referee fills in the passes of a veto. */
  assume_passes?: boolean;
}

export interface PictureOptions extends CallOptions {
  /** `false` draws the board alone. */
  panel?: boolean;
  /** The spots to ring. */
  marks?: readonly string[];
}

export interface PngOptions extends PictureOptions {
  /** In pixels: 1,200 by default. */
  width?: number;
}

/** A move or several, or typed ones such as `extend mr G6`. */
export type Moves<T extends GameTypes> = OneOrMore<T["move"]> | OneOrMore<string>;
type OneOrMore<Item> = Item | readonly Item[];

/** A copy of a request without the options that it has, and those with `options` over them. */
export function split<T extends GameTypes>(
  request: object,
  options: GameOptions<T> = {},
): [Record<string, unknown>, GameOptions<T>] {
  const { list_moves, include, language, assume_passes, ...fields } = copy(
    request as GameOptions<T>,
  );
  const kept = {
    list_moves: options.list_moves ?? list_moves,
    include: options.include ?? include,
    language: options.language ?? language,
    assume_passes: options.assume_passes ?? assume_passes,
  };
  return [fields, copy(kept)];
}

/** A game object makes its record from `played`. */
export function withPlayed<T extends GameTypes>(options: GameOptions<T>): GameOptions<T> {
  return { ...options, include: [...new Set([...(options.include ?? []), "played" as const])] };
}

/** Nothing if there is no move. The server refuses a mix of typed moves and others. */
export function movesFields(given: Moves<GameTypes>): object | undefined {
  const all: unknown[] = [given].flat();
  const typed = all.filter((move) => typeof move === "string");
  const moves = all.filter((move) => typeof move !== "string");
  if (all.length === 0) return undefined;
  return { ...(moves.length && { moves }), ...(typed.length && { notation: typed.join("\n") }) };
}

/** `structuredClone` fails on the proxies that Vue and others put around state. */
export function copy<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}
