// Any game by its id, whether or not the package was built with its types.

import type { CallOptions } from "./calls.js";
import type { MatchPosition, MatchView } from "./follower.js";
import type { Game } from "./game.js";
import { GameApi } from "./games.js";
import type { LiveMatch } from "./match.js";

/** An object whose fields the compiler does not know. */
export type Data = Record<string, any>;

interface Move extends Data {
  type: string;
}

interface Position extends Data {
  ply: number;
  to_act: string | null;
  legal_moves: Move[];
  state: any;
  events: (Data & { ply: number })[];
}

interface UntypedTypes {
  position: Position & { token: string };
  move: Move;
  suggestion: Data;
  setup: Data;
  record: Data;
  state: Data;
  board: Data;
  layout: Data;
  explanation: Data;
  match: Data & { position: Position } & MatchView;
  matchPosition: Position & MatchPosition;
  matchRecord: Data;
  orders: Data;
}

/** A game without types of its own. `referee.game(id)` makes them. */
export type UntypedGame = Game<UntypedTypes>;

/** A match without types of its own. `referee.game(id)` makes them. */
export type UntypedLiveMatch = LiveMatch<UntypedTypes>;

/** Begins games and matches of the game with this id. */
export class UntypedApi extends GameApi<UntypedTypes> {
  /** Score a physical table, by the game's route `score/{kind}`. */
  override score<Score = Data>(kind: string, counts: Data, options?: CallOptions): Promise<Score> {
    return super.score(kind, counts, options);
  }
}
