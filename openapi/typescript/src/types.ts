// What the client needs of the types that differ from game to game.

import type { MatchPosition, MatchView } from "./follower.js";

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
