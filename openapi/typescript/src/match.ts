// A match: a game that the referee keeps, for players who do not trust each other.

import type { CallOptions } from "./calls.js";
import { Follower } from "./follower.js";
import { newKey } from "./keys.js";
import {
  type Moves,
  movesFields,
  type PictureOptions,
  type PngOptions,
  type ViewOptions,
} from "./options.js";
import { ProblemError, Refusal } from "./problems.js";
import { type ReviewOptions, review } from "./review.js";
import type { Routes } from "./routes.js";
import type { Invite, Outcome, ReviewedPly } from "./schema.js";
import type { MatchTypes } from "./types.js";

const OVERTAKEN = [
  ...["stale_ply", "game_over", "not_your_turn"],
  ...["not_started", "paused", "proposal_open"],
];

export interface AsViewer extends CallOptions {
  /** In a match with secrets: which of the key's seats looks. */
  viewer?: string;
}

export interface AtPly extends CallOptions {
  /** The default is the latest. */
  ply?: number;
}

export interface PlayOptions extends AtPly {
  take_backs?: number;
}

export type Proposed =
  | { kind: "take_back"; ply: number }
  | { kind: "reinstate"; player: string }
  | { kind: "pause" | "resume" | "cancel" };

/** Follows a match, and plays its key's seats. Any of its methods may run at the same time. */
export class LiveMatch<T extends MatchTypes> {
  /** All that a spectator needs. */
  readonly id: string;
  private readonly follower: Follower<T["match"]>;
  private routes: Routes;

  constructor(
    private readonly game: Routes,
    key: string | undefined,
    first: T["match"],
    private readonly options: ViewOptions<T>,
    /** For the people's seats, in seat order. Only `createMatch` is told them. */
    readonly invites: readonly Invite[] = [],
  ) {
    this.id = first.match_id;
    this.follower = new Follower(first, options.list_moves === undefined);
    this.routes = game.under("matches", this.id).withKey(key).reconnecting();
  }

  /** The secret that holds the seats. Store it with `id`, and go on with `resumeMatch`. */
  get key(): string | undefined {
    return this.routes.key();
  }

  /** The match as last seen: its seats, your orders, the deadline and the position. */
  get view(): T["match"] {
    return this.follower.latest;
  }

  /** Its `events` are only the latest. `updates` and `news` give each event once. */
  get position(): T["matchPosition"] {
    return this.view.position;
  }

  get outcome(): Outcome | null {
    return this.view.outcome;
  }

  get over(): boolean {
    return this.outcome !== null;
  }

  get myTurn(): boolean {
    return this.follower.seatToAct() !== undefined;
  }

  /** If the latest `news` follows a take-back: the ply after which earlier events are void. */
  get takenBackTo(): number | undefined {
    return this.follower.takenBackTo;
  }

  /** Take a seat, or one more. Without a `key` it makes one, and keeps it if this fails. */
  join(invite: string, options?: CallOptions): Promise<void> {
    this.routes = this.routes.withKey(this.key ?? newKey());
    return this.change("/join", { invite }, options);
  }

  /**
   * Make the moves, all or none, after `ply` and `take_backs`: by default those of `view`.
   * The same moves after the same `ply` are made once, however often they are sent.
   */
  async play(moves: Moves<T>, options: PlayOptions = {}): Promise<T["matchPosition"]> {
    const fields = movesFields(moves);
    if (!fields) return this.position;
    const [seen, sent] = [this.seen(options), this.follower.ownChanges];
    const answer = await this.post<T["match"]>("/moves", { ...fields, ...seen }, options);
    await this.lookSince(this.follower.take(answer, seen.ply, sent), options);
    return this.position;
  }

  /** Where `play` would lead, with the moves in full under `played`. Nothing changes. */
  preview(moves: Moves<T>, options: PlayOptions = {}): Promise<T["matchPosition"]> {
    const fields = movesFields(moves) ?? { moves: [] };
    return this.post("/preview", { ...fields, ...this.seen(options) }, options);
  }

  /** Wait for my turn, and give true; or for the end of the match, and give false. */
  async wait(options?: CallOptions): Promise<boolean> {
    while (!this.over) {
      const [seat, { revision }] = [this.follower.seatToAct(), this.view];
      if (!seat) await this.poll(options);
      else if (!Object.values(seat.orders).flat().some(Boolean)) return true;
      // An order may be about to move. A request that does not wait is answered after that.
      else if ((await this.refresh(options)).revision === revision) return true;
    }
    return false;
  }

  /** The match with the events not yet given out, if anything is new. This needs no request. */
  news(): T["match"] | undefined {
    return this.follower.news();
  }

  /** The `news` as it comes, your own moves too, up to the end of the match. */
  async *updates(options?: CallOptions): AsyncGenerator<T["match"], void> {
    for (;;) {
      options?.signal?.throwIfAborted();
      const news = this.news();
      if (news) yield news;
      else if (this.over) return;
      else await this.poll(options);
    }
  }

  /** Look at the match, without waiting for a change. */
  async refresh(options?: CallOptions): Promise<T["match"]> {
    await this.lookSince(this.follower.ply, options);
    return this.view;
  }

  /** Replace a seat's standing orders. They need a `player` if the key has several seats. */
  setOrders(orders: T["orders"], options?: CallOptions): Promise<void> {
    return this.change("/orders", orders, options);
  }

  /** `player` is needed if the key has several seats. */
  resign(options: CallOptions & { player?: string } = {}): Promise<void> {
    return this.change("/resign", { player: options.player }, options);
  }

  /** Open a proposal. */
  propose(proposal: Proposed, options?: CallOptions): Promise<void> {
    return this.change("/proposals", { ...proposal, take_backs: this.view.take_backs }, options);
  }

  /** To the `proposal` of `view`. If that has gone meanwhile, this opens it again. */
  async agree(options?: CallOptions): Promise<void> {
    if (!this.view.proposal) throw new Error("No proposal is open.");
    const { kind, ply, player } = this.view.proposal;
    await this.propose({ kind, ply, player } as Proposed, options);
  }

  /** Drop the open proposal. */
  decline(options?: CallOptions): Promise<void> {
    return this.change("/decline", {}, options);
  }

  /** Another invite to a seat. With `revoke`, the seat's other keys and invites are void. */
  invite(options: CallOptions & { player?: string; revoke?: boolean } = {}): Promise<Invite> {
    const { player, revoke } = options;
    return this.routes.post("/invites", { player, revoke, language: this.options.language }, options);
  }

  /** The one rematch, in which this key has the same players. */
  async rematch(options?: CallOptions): Promise<LiveMatch<T>> {
    const { match_id } = await this.post<T["match"]>("/rematch", {}, options);
    const routes = this.game.under("matches", match_id).withKey(this.key).reconnecting();
    const first = await routes.get<T["match"]>("", { ...this.options, since: -1 }, options);
    return new LiveMatch(this.game, this.key, first, this.options);
  }

  /** For a manager, or for a host until another key has joined. It may be gone already. */
  async delete(options?: CallOptions): Promise<void> {
    try {
      await this.routes.delete(options);
    } catch (error) {
      if (!(error instanceof ProblemError && error.code === "not_found")) throw error;
    }
  }

  /** The game so far, as `replay` takes it. With secrets, it is refused until the end. */
  record(options?: CallOptions): Promise<T["matchRecord"]> {
    return this.routes.get("/record", {}, options);
  }

  /** The position after a ply, with that ply's events. */
  positionAt(ply: number, options?: AsViewer): Promise<T["matchPosition"]> {
    const query = { ...this.options, viewer: options?.viewer ?? this.options.viewer };
    return this.routes.under("positions", String(ply)).get("", query, options);
  }

  /** The legal moves at one or two spots, or else why the likeliest are refused. */
  explain(spots: string | readonly string[], options?: AsViewer): Promise<T["explanation"]> {
    return this.ask("/explain", { spots: [spots].flat() }, options);
  }

  /** The board, and where its spots are in the picture. */
  layout(options?: CallOptions): Promise<T["layout"]> {
    return this.routes.get("/layout", { language: this.options.language }, options);
  }

  /** The match as SVG: as it stands, or after `ply`. */
  picture(options: PictureOptions & AtPly & AsViewer = {}): Promise<string> {
    const { ply, panel, marks } = options;
    return this.ask("/picture", { ply, panel, marks }, options);
  }

  /** The `picture` as PNG. */
  png(options: PngOptions & AtPly & AsViewer = {}): Promise<Uint8Array> {
    const { ply, panel, marks, width } = options;
    return this.ask("/picture.png", { ply, panel, marks, width }, options);
  }

  /** What each move of the `record` gave away. */
  async review(options?: ReviewOptions): Promise<ReviewedPly[]> {
    return review(this.game.reconnecting(), await this.record(options), options);
  }

  private ask<Answer>(route: string, query: object, options?: AsViewer): Promise<Answer> {
    const viewer = options?.viewer ?? this.options.viewer;
    return this.routes.get(route, { language: this.options.language, viewer, ...query }, options);
  }

  private seen({ ply = this.follower.ply, take_backs = this.view.take_backs }: PlayOptions) {
    return { ply, take_backs };
  }

  private async post<Answer>(route: string, fields: object, options?: CallOptions): Promise<Answer> {
    try {
      return await this.routes.post(route, { ...this.options, ...fields }, options);
    } catch (error) {
      const refused = error instanceof ProblemError || error instanceof Refusal;
      // Or the next `wait` would trust an old position.
      if (refused && OVERTAKEN.includes(error.code)) await this.refresh(options).catch(() => {});
      throw error;
    }
  }

  private async change(route: string, fields: object, options?: CallOptions): Promise<void> {
    const { follower } = this;
    const answer = await this.post<T["match"]>(route, fields, options);
    follower.takeOwnChange(answer);
    const since = answer.position.ply; // It tells of no ply.
    await this.lookSince(follower.take(answer, since, follower.ownChanges), options);
  }

  private async lookSince(since: number | undefined, options?: CallOptions): Promise<void> {
    while (since !== undefined) {
      const { ownChanges } = this.follower;
      const answer: T["match"] = await this.routes.get("", { ...this.options, since }, options);
      since = this.follower.take(answer, since, ownChanges);
    }
  }

  private async poll(options?: CallOptions): Promise<void> {
    const { ply: since, ownChanges } = this.follower;
    const after = this.view.revision;
    const isNews = (seen: T["match"]) => seen.revision > after;
    const answer = await this.routes.poll({ ...this.options, after, since }, isNews, options);
    await this.lookSince(this.follower.take(answer, since, ownChanges), options);
  }
}
