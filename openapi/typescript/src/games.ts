// What can be asked about any game.

import type { CallOptions } from "./calls.js";
import { Game } from "./game.js";
import { newKey } from "./keys.js";
import { LiveMatch } from "./match.js";
import {
  type ChanceOptions,
  chanceField,
  copy,
  type GameOptions,
  split,
  type ViewOptions,
} from "./options.js";
import { RefereeError } from "./problems.js";
import { diceOf, recording, takeCourse } from "./records.js";
import { type ReviewOptions, review } from "./review.js";
import type { Routes } from "./routes.js";
import type { Computer, Invite, ReviewedPly, RuleList } from "./schema.js";
import type { GameTypes, MatchTypes } from "./types.js";

export interface OpenOptions<T extends GameTypes> extends GameOptions<T>, CallOptions {}

export interface ResumeOptions<T extends GameTypes> extends OpenOptions<T> {
  /** The record that goes with the token. The game's `record` then goes on from it. */
  record?: T["record"];
}

export interface ImportOptions<T extends GameTypes> extends OpenOptions<T> {
  /** Needed if, and only if, the state's `board` is `custom`. */
  custom_board?: T["board"];
  rules_version?: number;
}

export interface JoinOptions<T extends GameTypes> extends ViewOptions<T>, CallOptions {
  /** The key to join with. The default is a new one. */
  key?: string;
}

export interface CreateOptions<T extends GameTypes> extends JoinOptions<T> {
  computers?: readonly Computer[];
  seconds_per_move?: number;
  title?: string;
  managed?: boolean;
  /** A later call with this, the same `key` and the same arguments gives the same match. */
  idempotencyKey?: string;
}

export interface FollowOptions<T extends GameTypes> extends ViewOptions<T>, CallOptions {
  /** The news begins after this ply. The default, -1, has the set-up; `null` is from here on. */
  since?: number | null;
}

/** The ways to a game or a match object. The options given here hold for all that it asks. */
export class GameApi<T extends MatchTypes> {
  private readonly routes: Routes;
  /** In functions, so that no log of this object shows them. */
  private readonly unansweredKeys = new Map<string, () => string>();

  constructor(
    games: Routes,
    /** As in a position's or a listed match's `game`. */
    readonly id: string,
  ) {
    this.routes = games.under(id);
  }

  /** Start a new game. */
  async start(setup: T["setup"], options?: OpenOptions<T> & ChanceOptions): Promise<Game<T>> {
    const [fields, kept] = split(setup, options);
    const shown = recording(kept, "chance");
    const body = { ...fields, ...shown, ...chanceField(options), assume_passes: undefined };
    const position = await this.routes.post<T["position"]>("/start", body, options);
    return this.begin(position, kept, fields);
  }

  /** Go on from a game's `token`. */
  async resume(token: string, options: ResumeOptions<T> = {}): Promise<Game<T>> {
    const { signal, record: soFar, ...more } = options;
    const [fields, kept] = split<T>({ token, ...more });
    type Outcomes = { chance?: string[] };
    const given = soFar as (Outcomes & { setup: Outcomes; moves?: unknown[] }) | undefined;
    const moves = given?.moves ?? [];
    const dealt = given?.setup.chance ?? [];
    const chance = given?.chance?.length ? given.chance : [...dealt, ...diceOf(moves)];
    const record = given && copy({ game: this.id, setup: given.setup, moves, chance });
    type Position = T["position"] & { ply: number };
    const position = await this.routes.post<Position>("/moves", { ...fields, ...kept }, { signal });
    if (record && record.moves.length !== position.ply) {
      throw new Error(`The record must have the token's ${position.ply} moves.`);
    }
    return new Game<T>(this.routes, position, kept, record);
  }

  /** Check a record, and go on from its last move. */
  async replay(record: T["record"], options?: OpenOptions<T>): Promise<Game<T>> {
    const [fields, kept] = split(record, options);
    const body = { ...fields, ...recording(kept, "played", "chance") };
    const position = await this.routes.post<T["position"]>("/replay", body, options);
    const [setup] = split(fields.setup as object);
    return this.begin(position, kept, setup);
  }

  /** Go on from a position's `state`, or from one written by hand. */
  async importState(state: T["state"], options: ImportOptions<T> = {}): Promise<Game<T>> {
    const { signal, ...more } = options;
    const [fields, kept] = split<T>({ state, ...more });
    const body = { ...fields, ...kept };
    const position = await this.routes.post<T["position"]>("/import", body, { signal });
    return new Game(this.routes, position, kept, undefined);
  }

  /** What each move gave away. It takes several requests for a long game. */
  async review(
    record: T["record"],
    options?: GameOptions<T> & ReviewOptions,
  ): Promise<ReviewedPly[]> {
    const [fields, kept] = split(record, options);
    return review(this.routes, { ...fields, ...kept }, options);
  }

  /** The numbered rules that refusals cite. */
  rules(options?: CallOptions): Promise<RuleList> {
    return this.routes.get("/rules", {}, options);
  }

  /** A bundled board. */
  board(id: string, options?: CallOptions): Promise<T["board"]> {
    return this.routes.under("boards", id).get("", {}, options);
  }

  /** Where the spots are on a bundled board, by its id, or on one's own, which is checked. */
  layout(
    board?: string | T["board"],
    options: CallOptions & { language?: string } = {},
  ): Promise<T["layout"]> {
    const field = typeof board === "string" ? "board" : "custom_board";
    return this.routes.post("/layout", { [field]: board, language: options.language }, options);
  }

  /**
   * A new match, with its `invites`. `key`, or else a new one, hosts it and can `join` it.
   * A retry makes no second match.
   */
  async createMatch(setup: T["setup"], options: CreateOptions<T> = {}): Promise<LiveMatch<T>> {
    const { computers, seconds_per_move, title, managed, key = newKey() } = options;
    const [fields, kept] = split(setup, options);
    const body = { setup: fields, computers, seconds_per_move, title, managed, ...kept };
    const once = { "Idempotency-Key": options.idempotencyKey ?? newKey() };
    type Answer = { match: T["match"]; invites: Invite[] };
    const answer = await this.routes.withKey(key).post<Answer>("/matches", body, options, once);
    return new LiveMatch(this.routes, key, answer.match, kept as ViewOptions<T>, answer.invites);
  }

  /**
   * Take an invite's seat. If this fails, the seat may be taken all the same.
   * So the error has the `key`, and the same call made again uses that.
   */
  async joinMatch(id: string, invite: string, options: JoinOptions<T> = {}): Promise<LiveMatch<T>> {
    const seat = `${id} ${invite}`;
    const key = options.key ?? this.unansweredKeys.get(seat)?.() ?? newKey();
    if (options.key === undefined) this.unansweredKeys.set(seat, () => key);
    try {
      await this.routes.under("matches", id).withKey(key).post("/join", { invite }, options);
      const match = await this.resumeMatch(id, key, options);
      this.unansweredKeys.delete(seat);
      return match;
    } catch (error) {
      // A getter, so that no log of the error shows it.
      if (error instanceof RefereeError) Object.defineProperty(error, "key", { get: () => key });
      throw error;
    }
  }

  /** Go on with a match. */
  async resumeMatch(
    id: string,
    key: string | undefined,
    options: FollowOptions<T> = {},
  ): Promise<LiveMatch<T>> {
    const { since = -1 } = options;
    const [, kept] = split({}, options);
    const routes = this.routes.under("matches", id).withKey(key);
    const first = await routes.get<T["match"]>("", { ...kept, since }, options);
    return new LiveMatch(this.routes, key, first, kept as ViewOptions<T>);
  }

  /** Follow a match without a seat. */
  spectate(id: string, options?: FollowOptions<T>): Promise<LiveMatch<T>> {
    return this.resumeMatch(id, undefined, options);
  }

  /** From an answer that has all the outcomes so far, the set-up's too. */
  private begin(position: T["position"], options: GameOptions<T>, given: object): Game<T> {
    const setup = { ...given, chance: undefined };
    const record = { game: this.id, setup, ...takeCourse(position, options) };
    return new Game(this.routes, position, options, record);
  }

  protected score<Score>(kind: string, counts: object, options?: CallOptions): Promise<Score> {
    return this.routes.under("score", kind).post("", counts, options);
  }
}
