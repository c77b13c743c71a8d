export type { CallOptions } from "./calls.js";
export type { Game, SuggestOptions } from "./game.js";
export { newKey } from "./keys.js";
export type { LiveMatch } from "./match.js";
export type {
  ChanceOptions,
  GameOptions,
  Level,
  PictureOptions,
  PngOptions,
  SightOptions,
  ViewOptions,
} from "./options.js";
export {
  ProblemError,
  Redirected,
  RefereeError,
  Refusal,
  TimedOut,
  Unavailable,
} from "./problems.js";
export { Referee, type RefereeOptions } from "./referee.js";
export type { Data, UntypedApi, UntypedGame, UntypedLiveMatch } from "./untyped.js";
export { BadSignature, newWebhookSecret, verifyWebhook } from "./webhooks.js";
export type * from "./wrappers.js";
