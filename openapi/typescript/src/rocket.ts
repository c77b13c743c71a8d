// Stephenson's Rocket.

import { type Api, type CallOptions, post } from "./calls.js";
import type { Game } from "./game.js";
import { GameApi } from "./games.js";
import type {
  RocketBoard,
  RocketCityCounts,
  RocketFinalCounts,
  RocketMergerCounts,
  RocketMove,
  RocketPosition,
  RocketRecord,
  RocketScore,
  RocketSetup,
  RocketSheet,
  RocketStateInput,
  RocketSuggestion,
  RocketTownCounts,
} from "./schema.js";

const PATH = "/v1/games/stephensons-rocket";

interface RocketTypes {
  position: RocketPosition;
  move: RocketMove;
  suggestion: RocketSuggestion;
  setup: RocketSetup;
  record: RocketRecord;
  state: RocketStateInput;
  board: RocketBoard;
}

/** A game of Stephenson's Rocket. `referee.rocket` makes them. */
export type RocketGame = Game<RocketTypes>;

/** Begins games of Stephenson's Rocket, and scores those played at a physical table. */
export class RocketApi extends GameApi<RocketTypes> {
  constructor(api: Api) {
    super(api, PATH);
  }

  /** Score a city that a line has reached. */
  scoreCity(counts: RocketCityCounts, options?: CallOptions): Promise<RocketScore> {
    return post(this.api, `${PATH}/score/city`, counts, options);
  }

  /** Score a railway town that a line has reached. */
  scoreTown(counts: RocketTownCounts, options?: CallOptions): Promise<RocketScore> {
    return post(this.api, `${PATH}/score/town`, counts, options);
  }

  /** Score a merger. */
  scoreMerger(counts: RocketMergerCounts, options?: CallOptions): Promise<RocketScore> {
    return post(this.api, `${PATH}/score/merger`, counts, options);
  }

  /** Make the final count. */
  scoreFinal(counts: RocketFinalCounts, options?: CallOptions): Promise<RocketScore> {
    return post(this.api, `${PATH}/score/final`, counts, options);
  }

  /** Score a whole evening's sheet. */
  scoreSheet(sheet: RocketSheet, options?: CallOptions): Promise<RocketScore> {
    return post(this.api, `${PATH}/score/sheet`, sheet, options);
  }
}
