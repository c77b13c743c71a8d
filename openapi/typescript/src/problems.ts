// What a call throws.

import type { Fault, Problem } from "./schema.js";

/** A call failed: a `Refusal`, a `ProblemError` or `Unavailable`. */
export class RefereeError extends Error {
  override name = "RefereeError";
  /** After a failed `joinMatch`: the key that may hold the seat all the same. */
  declare readonly key?: string;
}

/** A move breaks a rule. */
export class Refusal extends RefereeError {
  override name = "Refusal";
  /** Stable, such as `not_your_turn`. */
  readonly code: string;
  /** The rule's id, such as `SR-4.3`. */
  readonly rule: string;
  /** Which of the moves sent, from 0. */
  readonly moveIndex: number;
  /** For people. Its wording may change. */
  readonly detail: string;
  /** The full forms of the moves that a typed one may have meant. */
  readonly candidates: string[];

  constructor(readonly problem: Problem) {
    super(`${problem.code} (${problem.rule}): ${problem.detail}`);
    this.code = problem.code;
    this.rule = problem.rule ?? "";
    this.moveIndex = problem.move_index ?? 0;
    this.detail = problem.detail;
    this.candidates = problem.candidates ?? [];
  }
}

/** The referee answered with any other problem, such as a bad token or too many requests. */
export class ProblemError extends RefereeError {
  override name = "ProblemError";
  readonly status: number;
  /** Stable, such as `invalid_token`. */
  readonly code: string;
  /** For people. Its wording may change. */
  readonly detail: string;
  /** The faults in the request, each with a JSON Pointer. */
  readonly errors: Fault[];
  /** Which of the moves sent, from 0, if one is at fault. */
  readonly moveIndex: number | undefined;
  /** With `ambiguous_move` and `unreadable_move`: the full forms of what may be meant. */
  readonly candidates: string[];
  /** With `stale_ply`: the ply that the match is at. */
  readonly currentPly: number | undefined;

  constructor(
    readonly problem: Problem,
    /** How long the server asked to wait. */
    readonly retryAfterMs?: number,
  ) {
    const errors = problem.errors ?? [];
    const faults = errors.map((fault) => `\n${fault.pointer}: ${fault.detail}`);
    super(`${problem.code}: ${problem.detail}${faults.join("")}`);
    this.status = problem.status;
    this.code = problem.code;
    this.detail = problem.detail;
    this.errors = errors;
    this.moveIndex = problem.move_index;
    this.candidates = problem.candidates ?? [];
    this.currentPly = problem.current_ply;
  }
}

/** No answer came from the referee. */
export class Unavailable extends RefereeError {
  override name = "Unavailable";
  /** The HTTP status, if something else answered, such as a proxy. */
  readonly status: number | undefined;
  /** How long that asked to wait. */
  readonly retryAfterMs: number | undefined;

  constructor(
    message: string,
    options: { status?: number; retryAfterMs?: number; cause?: unknown } = {},
  ) {
    super(message, options);
    this.status = options.status;
    this.retryAfterMs = options.retryAfterMs;
  }
}

/** No answer came in time. */
export class TimedOut extends Unavailable {
  override name = "TimedOut";
}

/** The base URL leads elsewhere. Following that could lose a request's body or its key. */
export class Redirected extends Unavailable {
  override name = "Redirected";
  /** Where to, if the answer says. A browser hides it, and the `status` too. */
  readonly location: string | undefined;

  constructor(message: string, options: { status?: number; location?: string } = {}) {
    super(message, options);
    this.location = options.location;
  }
}
