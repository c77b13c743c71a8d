// Runs the game on one screen: one task at a time, and the computer's seats in between.

import { language, whenLanguageChanges } from "../common/language.js";
import { suggest } from "./asking.js";
import { sleep } from "./following.js";
import { moduleOf } from "./games/module.js";
import {
  keepEarlier, keepGame, keepSpeed, keptGame, keptSpeed, SPEEDS, whenKeptElsewhere,
} from "./kept.js";
import { Store } from "./store.js";
import { lastPlyOf, latestEvents, levelOf, needsDie, playersOf, tappedPlies } from "./story.js";
import * as games from "./token-game.js";

/** A move in place of this many undone ones is no slip mended, but another game. */
const MANY_UNDONE = 10;

export class SharedScreen extends Store {
  state = {
    game: null,
    task: null, // What is under way: "loading", "move", "step" or "computer".
    failure: null, // {error, retry}
    awaitsDie: false, // The computer wants to roll, and the table has the die.
    paused: false,
    speed: keptSpeed(),
    unkept: false, // The browser refuses to store the game.
    outdated: false, // Another tab has taken the game on.
    isResumed: false, // The game is from an earlier visit.
    hasBranched: false, // Play has gone on from an earlier position.
  };
  #stored = null; // The game in storage, as this tab last left it.
  #controller = new AbortController();
  #isShown = false;
  #tapped = null; // The moves of a tap, while they are on their way.
  #goal = null; // The ply that Undo or Redo is on its way to.
  #goOn = null; // Gives the further moves of one tap, and then nothing.

  constructor() {
    super();
    // A tab that is loading is about to store a game itself, and then the other one stops.
    whenKeptElsewhere(() => {
      const isOurs = this.state.task === "loading" || JSON.stringify(keptGame()) === this.#stored;
      if (!isOurs) this.#stop({ outdated: true });
    });
    // Back brings the page as it was left, though its game may have gone on since.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#isShown && this.show());
    whenLanguageChanges(() => this.#carryOn());
  }

  show() {
    this.#isShown = true;
    if (!this.state.game || this.state.outdated) this.load();
    else this.#carryOn();
  }

  hide() {
    this.#isShown = false;
    if (this.state.task === "computer") this.#stop();
  }

  load() {
    const kept = keptGame();
    if (!kept) return this.#stop({ game: null });
    const { paused, ...game } = kept;
    this.#run("loading", async (signal) => {
      return { paused, outdated: false, isResumed: true, game: await games.resume(game, signal) };
    });
  }

  /** Take a new game in the place of the last, which can be had back. */
  enter(game, fromEarlier) {
    const last = this.state.unkept ? this.state.game : keptGame();
    if (last) keepEarlier(last, fromEarlier);
    this.#goOn = null;
    this.#stop({ game, paused: false, outdated: false, isResumed: false, hasBranched: false });
    this.#carryOn();
  }

  /** Go back to one of the earlier games. */
  async takeUp(earlier, signal) {
    const { paused, ...game } = earlier;
    this.enter(await games.resume(game, signal), earlier);
  }

  playOnFrom(ply) {
    if (this.state.outdated) return;
    keepEarlier(this.state.game);
    this.set({ hasBranched: true });
    this.goTo(ply);
  }

  /** Whether a person at this screen is to choose a move. */
  get isAsked() {
    const { game, outdated, awaitsDie } = this.state;
    return !outdated && !game.outcome && (awaitsDie || !levelOf(game, game.position.to_act));
  }

  /** The first ply that is news: the last move of whoever is looking. */
  get newsPly() {
    const { game } = this.state;
    const { to_act } = game.position;
    const people = playersOf(game).filter((player) => !levelOf(game, player));
    return lastPlyOf(game, people.length === 0 || people.includes(to_act) ? [to_act] : people);
  }

  /** `position` is the one in which it was chosen, so that a late tap does nothing. */
  play({ moves, goOn }, position) {
    if (position !== this.state.game.position || this.state.task || !this.isAsked) return;
    this.#goOn = goOn;
    this.#run("move", (signal) => this.#apply(moves, false, signal), { tapped: moves });
  }

  get mayUndo() {
    return Boolean(this.#tapped) || this.#stopBefore() !== undefined;
  }

  get mayRedo() {
    return !this.#tapped && this.#stopAfter() !== undefined;
  }

  undo() {
    if (!this.#tapped) return this.goTo(this.#stopBefore());
    // The move that is on its way is the one to take back. Only a throw is not known yet.
    const { game } = this.state;
    const known = this.#tapped.filter((move) => move.type !== "roll" || move.die);
    const undone = known.map((move) => ({ player: game.position.to_act, move }));
    this.#goOn = null;
    this.#stop({ game: { ...game, ...games.branched(game, undone.length, false), undone } });
    this.#carryOn();
  }

  redo() {
    if (this.mayRedo) this.goTo(this.#stopAfter());
  }

  goTo(ply) {
    const { game, outdated } = this.state;
    if (ply === undefined || outdated) return;
    this.#goOn = null;
    // With no tap to wait for, the computer would make the same move again at once.
    const paused = game.levels.every(Boolean) && !tappedPlies(game).includes(ply);
    const work = async (signal) => {
      return { paused, game: await games.goTo(this.state.game, ply, signal) };
    };
    this.#run("step", work, { goal: ply });
  }

  seat(seat, level) {
    const { game, outdated } = this.state;
    if (outdated) return;
    const levels = game.levels.map((old, each) => (each === seat ? level : old));
    this.#stop({ game: { ...game, levels } });
    this.#carryOn();
  }

  setSpeed(speed) {
    keepSpeed(speed);
    this.set({ speed });
  }

  pause(paused) {
    if (this.state.task === "computer") this.#stop();
    this.set({ paused });
    this.#carryOn();
  }

  set(changes) {
    const { game, paused } = { ...this.state, ...changes };
    const afresh = changes.game && { awaitsDie: false };
    const toKeep = game && (changes.game || "paused" in changes);
    const kept = toKeep && { unkept: !keepGame(game, paused) };
    if (toKeep) this.#stored = JSON.stringify(keptGame());
    super.set({ ...afresh, ...kept, ...changes });
  }

  /** Where Undo and Redo stop: before each tap, or at each move if no person plays. */
  #stops() {
    const { game } = this.state;
    const last = game.played.length + game.undone.length;
    const tapped = tappedPlies(game);
    const isWatched = tapped.length === 0 && game.levels.every(Boolean);
    return [...(isWatched ? Array(last).keys() : tapped), last];
  }

  #stopBefore() {
    const now = this.#goal ?? this.state.game.position.ply;
    return this.#stops().filter((ply) => ply < now).pop();
  }

  #stopAfter() {
    const now = this.#goal ?? this.state.game.position.ply;
    return this.#stops().find((ply) => ply > now);
  }

  async #apply(moves, followsOn, signal) {
    if (this.state.game.undone.length >= MANY_UNDONE) keepEarlier(this.state.game);
    return { game: await games.play(this.state.game, moves, followsOn, signal) };
  }

  /** Do whatever needs no tap. */
  #carryOn() {
    const { game, task, paused, outdated, awaitsDie } = this.state;
    if (!this.#isShown || !game || task || outdated) return;
    if (game.language !== language()) {
      return this.#run("loading", async (signal) => ({ game: await games.resume(game, signal) }));
    }
    const further = this.#goOn?.(game.position);
    if (!further) this.#goOn = null;
    const level = levelOf(game, game.position.to_act);
    if (level && !paused && !awaitsDie) this.#letComputerMove(level);
    if (!level && further) this.#run("move", (signal) => this.#apply([further], true, signal));
  }

  #letComputerMove(level) {
    const { game, speed } = this.state;
    const pause = SPEEDS[speed] * moduleOf(game.record.game).pace(latestEvents(game));
    this.#run("computer", async (signal) => {
      const [{ move }] = await Promise.all([
        suggest(this.state.game, level, signal),
        sleep(pause, signal),
      ]);
      return needsDie(game, move) ? { awaitsDie: true } : this.#apply([move], false, signal);
    });
  }

  /** Start a task in the place of any other. Only its result changes the state, and all at once. */
  async #run(task, work, underWay = {}) {
    this.#stop({ task }, underWay);
    const { signal } = this.#controller;
    try {
      const changes = await this.#outliveKey(work, signal);
      if (signal.aborted) return;
      this.#stop(changes);
      this.#carryOn();
    } catch (error) {
      if (signal.aborted) return;
      const retry = error.retryable && (() => this.#run(task, work, underWay));
      this.#stop({ failure: { error, retry } });
    }
  }

  /** A server that has lost its key takes no token of before. The record brings the game back. */
  async #outliveKey(work, signal) {
    try {
      return await work(signal);
    } catch (error) {
      if (error.problem?.code !== "invalid_token" || !this.state.game) throw error;
      const game = await games.resume(this.state.game, signal);
      if (signal.aborted) throw error;
      this.set({ game });
      return work(signal);
    }
  }

  #stop(changes, { tapped = null, goal = null } = {}) {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#tapped = tapped;
    this.#goal = goal;
    this.set({ task: null, failure: null, ...changes });
  }
}
