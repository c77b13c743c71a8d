// Runs the page's one game: one task at a time, and the computer's seats in between.

import { call } from "../common/api.js";
import { readJson } from "../common/files.js";
import { GAMES } from "./games/index.js";
import { keepGame, keepSpeed, keptGame, keptSpeed, SPEEDS, whenKeptElsewhere } from "./kept.js";
import * as matches from "./match.js";

export class Host {
  state = {
    screen: "opening",
    games: [],
    match: null,
    task: null, // What is under way: "loading", "move", "hint" or "computer".
    failure: null, // {error, retry}
    hint: null,
    awaitsDie: false, // The computer wants to roll, and the table has the die.
    paused: false,
    speed: keptSpeed(),
    unkept: false, // The browser refuses to store the game.
    outdated: false, // Another tab has taken the game on.
  };
  onChange = () => {};
  #controller = new AbortController();

  begin() {
    // A tab that is loading is about to store a game itself, and then the other one stops.
    whenKeptElsewhere(() => this.state.task !== "loading" && this.#stop({ outdated: true }));
    this.load();
  }

  load() {
    this.#run("loading", async (signal) => {
      const { games } = await call("/v1/games", undefined, { signal });
      const known = { games: games.filter((game) => game.id in GAMES), outdated: false };
      const kept = keptGame();
      if (!kept || !(kept.record.game in GAMES)) return { ...known, screen: "setup", match: null };
      try {
        return { ...known, screen: "game", match: await matches.resume(kept, signal) };
      } catch (error) {
        if (error.retryable !== false) throw error;
        const failure = { error: new Error(`The last game cannot be resumed. ${error.message}`) };
        return { ...known, screen: "setup", match: null, failure };
      }
    });
  }

  start(game, setup, levels) {
    this.#enter((signal) => matches.start(game, setup, levels, signal));
  }

  open(file) {
    this.#enter(async (signal) => matches.open(await readJson(file), signal));
  }

  show(screen) {
    this.#stop({ screen });
    this.#letComputerMove();
  }

  /** `match` is the one in which the move was chosen, so that a late tap does nothing. */
  play(move, match) {
    if (match !== this.state.match || !this.mayMove) return;
    this.#run("move", (signal) => this.#apply(move, signal));
  }

  get mayMove() {
    const { match, task, outdated, awaitsDie } = this.state;
    const isFree = !outdated && (task === null || task === "hint");
    return isFree && (awaitsDie || !matches.levelOf(match, match.position.to_act));
  }

  undo() {
    const { match, outdated } = this.state;
    const ply = matches.undoPly(match);
    if (ply === null || outdated) return;
    // With no person to stop at, the computer would make the same move again at once.
    const paused = match.levels.every(Boolean);
    this.#run("loading", async (signal) => {
      return { paused, match: await matches.rewind(match, ply, signal) };
    });
  }

  hint() {
    if (!this.mayMove) return;
    this.#run("hint", async (signal) => {
      return { hint: await matches.suggest(this.state.match, "strong", signal) };
    });
  }

  seat(seat, level) {
    const { match, outdated } = this.state;
    if (outdated) return;
    const levels = match.levels.map((old, each) => (each === seat ? level : old));
    this.#stop({ match: { ...match, levels } });
    this.#letComputerMove();
  }

  setSpeed(speed) {
    keepSpeed(speed);
    this.#set({ speed });
  }

  pause(paused) {
    if (this.state.task === "computer") this.#stop();
    this.#set({ paused });
    this.#letComputerMove();
  }

  #enter(makeMatch) {
    this.#run("loading", async (signal) => {
      return { screen: "game", paused: false, outdated: false, match: await makeMatch(signal) };
    });
  }

  async #apply(move, signal) {
    return { match: await matches.play(this.state.match, move, signal) };
  }

  #letComputerMove() {
    const { screen, match, task, paused, outdated, awaitsDie, speed } = this.state;
    if (screen !== "game" || task || paused || outdated || awaitsDie) return;
    const level = matches.levelOf(match, match.position.to_act);
    if (!level) return;
    const pause = SPEEDS[speed] * GAMES[match.record.game].pace(matches.latestEvents(match));
    this.#run("computer", async (signal) => {
      const [move] = await Promise.all([
        matches.suggest(this.state.match, level, signal),
        new Promise((resolve) => setTimeout(resolve, pause)),
      ]);
      return matches.needsDie(match, move) ? { awaitsDie: true } : this.#apply(move, signal);
    });
  }

  /** Start a task in the place of any other. Only its result changes the state, and all at once. */
  async #run(task, work) {
    this.#stop({ task });
    const { signal } = this.#controller;
    try {
      const changes = await this.#outliveKey(work, signal);
      if (signal.aborted) return;
      this.#set({ task: null, ...changes });
      this.#letComputerMove();
    } catch (error) {
      if (signal.aborted) return;
      const retry = error.retryable && (() => this.#run(task, work));
      this.#set({ task: null, failure: { error, retry } });
    }
  }

  /** A server that has lost its key takes no token of before. The record brings the game back. */
  async #outliveKey(work, signal) {
    try {
      return await work(signal);
    } catch (error) {
      if (error.problem?.code !== "invalid_token" || !this.state.match) throw error;
      const match = await matches.resume(this.state.match, signal);
      if (signal.aborted) throw error;
      this.#set({ match });
      return work(signal);
    }
  }

  #stop(changes) {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#set({ task: null, failure: null, ...changes });
  }

  #set(changes) {
    const { match } = changes;
    const afresh = match && { hint: null, awaitsDie: false, unkept: !keepGame(match) };
    this.state = { ...this.state, ...afresh, ...changes };
    this.onChange(this.state);
  }
}
