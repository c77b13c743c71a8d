// Gold am Yukon.

import { type Api, type CallOptions, post } from "./calls.js";
import type { Game } from "./game.js";
import { GameApi } from "./games.js";
import type {
  YukonBoard,
  YukonFinalCounts,
  YukonMove,
  YukonPosition,
  YukonRecord,
  YukonScore,
  YukonSetup,
  YukonStateInput,
  YukonSuggestion,
} from "./schema.js";

const PATH = "/v1/games/gold-am-yukon";

interface YukonTypes {
  position: YukonPosition;
  move: YukonMove;
  suggestion: YukonSuggestion;
  setup: YukonSetup;
  record: YukonRecord;
  state: YukonStateInput;
  board: YukonBoard;
}

/** A game of Gold am Yukon. `referee.yukon` makes them. */
export type YukonGame = Game<YukonTypes>;

/** Begins games of Gold am Yukon, and scores those played at a physical table. */
export class YukonApi extends GameApi<YukonTypes> {
  constructor(api: Api) {
    super(api, PATH);
  }

  /** Make the final count. */
  scoreFinal(counts: YukonFinalCounts, options?: CallOptions): Promise<YukonScore> {
    return post(this.api, `${PATH}/score/final`, counts, options);
  }
}
