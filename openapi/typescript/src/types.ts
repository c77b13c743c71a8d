// The generated types that differ from game to game.

import type { MatchPosition, MatchView } from "./follower.js";
import type { components } from "./schema.js";

export interface GameTypes {
  position: { token: string; to_act: string | null };
  move: { type: string };
  suggestion: object;
  setup: object;
  record: object;
  state: object;
  board: object;
  layout?: object;
  explanation?: object;
}

export interface MatchTypes extends GameTypes {
  match: MatchView;
  matchPosition: MatchPosition;
  matchRecord: object;
  orders: object;
}

type Schemas = components["schemas"];
type NameOf<Schema> = Schema extends `${infer Name}MatchPosition` ? Name : never;

/** Those of the game whose schemas' names begin with `Name`. */
export interface TypesOf<Name extends NameOf<keyof Schemas>> {
  position: Schemas[`${Name}Position`];
  move: Schemas[`${Name}Move`];
  suggestion: Schemas[`${Name}Suggestion`];
  setup: Schemas[`${Name}Setup`];
  record: Schemas[`${Name}Record`];
  state: Schemas[`${Name}StateInput`];
  board: Schemas[`${Name}Board`];
  layout: Schemas[`${Name}Layout`];
  explanation: Schemas[`${Name}Explanation`];
  match: Schemas[`${Name}Match`];
  matchPosition: Schemas[`${Name}MatchPosition`];
  matchRecord: Schemas[`${Name}MatchRecord`];
  orders: Schemas[`${Name}OrdersRequest`];
}
