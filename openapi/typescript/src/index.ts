export type { CallOptions } from "./calls.js";
export type { Game, SuggestOptions } from "./game.js";
export { ProblemError, RefereeError, Refusal, TimedOut, Unavailable } from "./problems.js";
export { Referee, type RefereeOptions } from "./referee.js";
export type { RocketApi, RocketGame } from "./rocket.js";
export type * from "./schema.js";
export type { YukonApi, YukonGame } from "./yukon.js";
