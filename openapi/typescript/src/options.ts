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
  /** In a game with secrets: whose view to show. The default is the player to act. */
  viewer?: string;
}

export type Level = "easy" | "strong" | "expert";

/** For one call in a game with secrets. Either goes before both of the game's own options. */
export interface SightOptions extends CallOptions {
  viewer?: string;
  public?: boolean;
}

export interface ChanceOptions {
  /** With table dice: what was thrown or drawn, in the order in which the game asks for it. */
  chance?: readonly (string | number)[];
}

export interface GameOptions<T extends GameTypes> extends Omit<ViewOptions<T>, "include"> {
  /** More fields for each position. */
  include?: readonly ("played" | "labels" | "breakdown" | "chance")[];
  /** In a game with secrets: show only what everybody may know. */
  public?: boolean;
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
  const { list_moves, include, language, assume_passes, viewer, public: isPublic, ...fields } =
    copy(request as GameOptions<T>);
  const kept = {
    list_moves: options.list_moves ?? list_moves,
    include: options.include ?? include,
    language: options.language ?? language,
    assume_passes: options.assume_passes ?? assume_passes,
    viewer: options.viewer ?? viewer,
    public: options.public ?? isPublic,
  };
  return [fields, copy(kept)];
}

/** The `viewer` and `public` of one request. */
export function sight(kept: SightOptions, call: SightOptions = {}): Omit<SightOptions, "signal"> {
  const usual = call.viewer !== undefined || call.public ? {} : kept;
  return { viewer: call.viewer ?? usual.viewer, public: call.public ?? usual.public };
}

/** On the wire, a die's face is a string too. */
export function chanceField({ chance }: ChanceOptions = {}): { chance?: string[] } {
  return chance?.length ? { chance: chance.map(String) } : {};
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
