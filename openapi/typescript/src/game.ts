// A game in progress.

import { type Api, type CallOptions, post } from "./calls.js";
import type { paths } from "./schema.js";

type GameOf<Path> = Path extends `/v1/games/${infer Id}/start` ? Id : never;
export type GamePath = `/v1/games/${GameOf<keyof paths>}`;

/** The generated types that differ from game to game. */
export interface GameTypes {
  position: { token: string; to_act: string | null };
  move: { type: string };
  suggestion: object;
  setup: object;
  record: object;
  state: object;
  board: object;
}

export interface SuggestOptions extends CallOptions {
  /** The default is `strong`. */
  level?: "easy" | "strong";
  /** From 1, the default, to 10. */
  count?: number;
}

/** Carries the token from move to move, and keeps the earlier positions for `undo`. */
export class Game<T extends GameTypes> {
  private readonly earlier: T["position"][] = [];

  // No #private fields: they fail behind the proxies that Vue and others put around state.
  constructor(
    private readonly api: Api,
    private readonly path: GamePath,
    private current: T["position"],
    private readonly listMoves: readonly string[] | undefined,
  ) {}

  /** The game as it stands: its state, legal moves, standings and latest events. */
  get position(): T["position"] {
    return this.current;
  }

  /** The whole game. Store it, and go on later with `resume`. */
  get token(): string {
    return this.current.token;
  }

  get over(): boolean {
    return this.current.to_act === null;
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** Apply a move, or several in order, all or none. If this throws, it has changed nothing. */
  async play(
    move: T["move"] | readonly T["move"][],
    options?: CallOptions,
  ): Promise<T["position"]> {
    const before = this.current;
    const moves = Array.isArray(move) ? move : [move];
    if (moves.length === 0) return before;
    const body = { token: before.token, moves, list_moves: this.listMoves };
    const after = await post<T["position"]>(this.api, `${this.path}/moves`, body, options);
    if (this.current !== before) {
      throw new Error("Another play or an undo came first, so these moves were dropped.");
    }
    this.earlier.push(before);
    return (this.current = after);
  }

  /** Take back the last `play`, with all its moves. This needs no request. */
  undo(): T["position"] {
    const before = this.earlier.pop();
    if (!before) throw new Error("There is nothing to undo.");
    return (this.current = before);
  }

  /** The best legal moves, best first. There are none once the game is over. */
  async suggest(options: SuggestOptions = {}): Promise<T["suggestion"][]> {
    const body = { token: this.token, level: options.level, count: options.count };
    type Answer = { suggestions: T["suggestion"][] };
    return (await post<Answer>(this.api, `${this.path}/suggest`, body, options)).suggestions;
  }

  /** The position as SVG. */
  picture(options?: CallOptions): Promise<string> {
    return post(this.api, `${this.path}/picture`, { token: this.token }, options);
  }
}
