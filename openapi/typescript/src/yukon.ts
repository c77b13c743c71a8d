// Gold am Yukon.

import type { CallOptions } from "./calls.js";
import type { Game } from "./game.js";
import { GameApi } from "./games.js";
import type { LiveMatch } from "./match.js";
import type { Routes } from "./routes.js";
import type * as s from "./schema.js";
import type { TypesOf } from "./types.js";

/** A game of Gold am Yukon. `referee.yukon` makes them. */
export type YukonGame = Game<TypesOf<"Yukon">>;

/** A match of Gold am Yukon. `referee.yukon` makes them. */
export type YukonLiveMatch = LiveMatch<TypesOf<"Yukon">>;

/** Begins games of Gold am Yukon, and scores those played at a physical table. */
export class YukonApi extends GameApi<TypesOf<"Yukon">> {
  constructor(games: Routes) {
    super(games, "gold-am-yukon");
  }

  /** Make the final count. */
  scoreFinal(counts: s.YukonFinalCounts, options?: CallOptions): Promise<s.YukonScore> {
    return this.score("final", counts, options);
  }
}
