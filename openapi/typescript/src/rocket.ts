// Stephenson's Rocket.

import type { CallOptions } from "./calls.js";
import type { Game } from "./game.js";
import { GameApi } from "./games.js";
import type { LiveMatch } from "./match.js";
import type { Routes } from "./routes.js";
import type * as s from "./schema.js";
import type { TypesOf } from "./types.js";

/** A game of Stephenson's Rocket. `referee.rocket` makes them. */
export type RocketGame = Game<TypesOf<"Rocket">>;

/** A match of Stephenson's Rocket. `referee.rocket` makes them. */
export type RocketLiveMatch = LiveMatch<TypesOf<"Rocket">>;

/** Begins games of Stephenson's Rocket, and scores those played at a physical table. */
export class RocketApi extends GameApi<TypesOf<"Rocket">> {
  constructor(games: Routes) {
    super(games, "stephensons-rocket");
  }

  /** Score a city that a line has reached. */
  scoreCity(counts: s.RocketCityCounts, options?: CallOptions): Promise<s.RocketScore> {
    return this.score("city", counts, options);
  }

  /** Score a railway town that a line has reached. */
  scoreTown(counts: s.RocketTownCounts, options?: CallOptions): Promise<s.RocketScore> {
    return this.score("town", counts, options);
  }

  /** Score a merger. */
  scoreMerger(counts: s.RocketMergerCounts, options?: CallOptions): Promise<s.RocketScore> {
    return this.score("merger", counts, options);
  }

  /** Make the final count. */
  scoreFinal(counts: s.RocketFinalCounts, options?: CallOptions): Promise<s.RocketScore> {
    return this.score("final", counts, options);
  }

  /** Score a whole evening's sheet. */
  scoreSheet(sheet: s.RocketSheet, options?: CallOptions): Promise<s.RocketScore> {
    return this.score("sheet", sheet, options);
  }
}
