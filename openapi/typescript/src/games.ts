// What can be asked about any game.

import { type Api, type CallOptions, get, post } from "./calls.js";
import { Game, type GamePath, type GameTypes } from "./game.js";
import type { RuleList } from "./schema.js";

export interface ResumeOptions<T extends GameTypes> extends CallOptions {
  /** The types of move to list in `legal_moves`. The default is all. */
  list_moves?: readonly T["move"]["type"][];
}

export interface ImportOptions<T extends GameTypes> extends ResumeOptions<T> {
  /** Needed if, and only if, the state's `board` is `custom`. */
  custom_board?: T["board"];
  rules_version?: number;
}

/** The ways to a game object. A `list_moves` given here holds for each later `play` too. */
export class GameApi<T extends GameTypes> {
  constructor(
    protected readonly api: Api,
    private readonly path: GamePath,
  ) {}

  /** Start a new game. */
  start(setup: T["setup"], options?: CallOptions): Promise<Game<T>> {
    return this.open("start", setup, options);
  }

  /** Go on from a game's `token`. */
  resume(token: string, options: ResumeOptions<T> = {}): Promise<Game<T>> {
    const { signal, ...fields } = options;
    return this.open("moves", { token, ...fields }, { signal });
  }

  /** Check a record, and go on from its last move. */
  replay(record: T["record"], options?: CallOptions): Promise<Game<T>> {
    return this.open("replay", record, options);
  }

  /** Go on from a position's `state`, or from one written by hand. */
  importState(state: T["state"], options: ImportOptions<T> = {}): Promise<Game<T>> {
    const { signal, ...fields } = options;
    return this.open("import", { state, ...fields }, { signal });
  }

  /** The numbered rules that refusals cite. */
  rules(options?: CallOptions): Promise<RuleList> {
    return get(this.api, `${this.path}/rules`, {}, options);
  }

  /** A bundled board. */
  board(id: string, options?: CallOptions): Promise<T["board"]> {
    return get(this.api, `${this.path}/boards/{board}`, { board: id }, options);
  }

  private async open(
    route: "start" | "moves" | "replay" | "import",
    body: object,
    options?: CallOptions,
  ): Promise<Game<T>> {
    const position = await post<T["position"]>(this.api, `${this.path}/${route}`, body, options);
    const { list_moves } = body as ResumeOptions<T>;
    return new Game(this.api, this.path, position, list_moves);
  }
}
