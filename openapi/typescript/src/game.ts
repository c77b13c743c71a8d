// A game in progress.

import type { CallOptions } from "./calls.js";
import {
  type ChanceOptions,
  chanceField,
  copy,
  type GameOptions,
  type Level,
  type Moves,
  movesFields,
  type PictureOptions,
  type PngOptions,
  type SightOptions,
  sight,
} from "./options.js";
import { type Course, diceOf, type RecordSoFar, recording, takeCourse } from "./records.js";
import { type ReviewOptions, review } from "./review.js";
import type { Routes } from "./routes.js";
import type { ReviewedPly } from "./schema.js";
import type { GameTypes } from "./types.js";

export interface SuggestOptions extends SightOptions {
  /** The default is `strong`. */
  level?: Level;
  /** From 1, the default, to 10. */
  count?: number;
}

/** A position, and what led to it from the step before. */
interface Step<Position> extends Course {
  position: Position;
}

/** Carries the token from move to move, and keeps the earlier positions for `undo`. */
export class Game<T extends GameTypes> {
  private readonly earlier: Step<T["position"]>[] = [];
  private current: Step<T["position"]>;

  // No #private fields: they fail behind the proxies that Vue and others put around state.
  constructor(
    private readonly routes: Routes,
    position: T["position"],
    private readonly options: GameOptions<GameTypes>,
    private readonly opening: RecordSoFar | undefined,
  ) {
    this.current = { position, moves: opening?.moves ?? [], chance: opening?.chance ?? [] };
  }

  /** The game as it stands: its state, legal moves, standings and latest events. */
  get position(): T["position"] {
    return this.current.position;
  }

  /** The whole game. Store it, and go on later with `resume`. */
  get token(): string {
    return this.position.token;
  }

  get over(): boolean {
    return this.position.to_act === null;
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** Not after `importState`, or `resume` without one: a token or state holds no moves. */
  get hasRecord(): boolean {
    return this.opening !== undefined;
  }

  /** The set-up and every move up to `position`, with all chance, as `replay` takes them. */
  get record(): T["record"] & { moves: T["move"][] } {
    if (!this.opening) throw new Error("This game was resumed or imported without its record.");
    const steps = [...this.earlier, this.current];
    const moves = steps.flatMap((step) => step.moves) as T["move"][];
    const chance = steps.flatMap((step) => step.chance);
    const isInMoves = JSON.stringify(chance) === JSON.stringify(diceOf(moves));
    return copy({ ...this.opening, moves, chance: isInMoves ? undefined : chance });
  }

  /** Apply a move, or several in order, all or none. If this throws, it has changed nothing. */
  async play(move: Moves<T>, options?: ChanceOptions & SightOptions): Promise<T["position"]> {
    const [before, fields] = [this.current, movesFields(move)];
    if (!fields) return this.position;
    const shown = { ...recording(this.options, "played", "chance"), ...sight(this.options, options) };
    const body = { token: this.token, ...shown, ...fields, ...chanceField(options) };
    const position = await this.routes.post<T["position"]>("/moves", body, options);
    if (this.current !== before) {
      throw new Error("Another play or an undo came first, so these moves were dropped.");
    }
    this.current = { position, ...takeCourse(position, this.options) };
    this.earlier.push(before);
    return position;
  }

  /** Take back the last `play`, with all its moves. This needs no request. */
  undo(): T["position"] {
    const before = this.earlier.pop();
    if (!before) throw new Error("There is nothing to undo.");
    return (this.current = before).position;
  }

  /** In a game with secrets: the `position` as somebody else sees it, without events. */
  look(options?: SightOptions): Promise<T["position"]> {
    const body = { token: this.token, ...this.options, ...sight(this.options, options) };
    return this.routes.post("/moves", body, options);
  }

  /** The best legal moves, best first. There are none for a viewer who is not to act. */
  async suggest(options: SuggestOptions = {}): Promise<T["suggestion"][]> {
    const { level, count } = options;
    type Answer = { suggestions: T["suggestion"][] };
    return (await this.ask<Answer>("/suggest", { level, count }, options)).suggestions;
  }

  /** The legal moves at one or two spots, or else why the likeliest are refused. */
  explain(spots: string | readonly string[], options?: SightOptions): Promise<T["explanation"]> {
    return this.ask("/explain", { spots: [spots].flat() }, options);
  }

  /** The board, and where its spots are in the picture. */
  layout(options?: CallOptions): Promise<T["layout"]> {
    return this.routes.post("/layout", { token: this.token, language: this.options.language }, options);
  }

  /** The position as SVG. */
  picture(options: PictureOptions & SightOptions = {}): Promise<string> {
    const { panel, marks } = options;
    return this.ask("/picture", { panel, marks }, options);
  }

  /** The `picture` as PNG. */
  png(options: PngOptions & SightOptions = {}): Promise<Uint8Array> {
    const { panel, marks, width } = options;
    return this.ask("/picture.png", { panel, marks, width }, options);
  }

  /** What each move of the `record` gave away. */
  async review(options?: ReviewOptions): Promise<ReviewedPly[]> {
    return review(this.routes, this.record, options);
  }

  private ask<Answer>(route: string, fields: object, options?: SightOptions): Promise<Answer> {
    const shown = { language: this.options.language, ...sight(this.options, options) };
    const body = { token: this.token, ...shown, ...fields };
    return this.routes.post(route, body, options);
  }
}
