// Runs the game on one screen: one task at a time, and the computer's seats in between.

import { language, whenLanguageChanges } from "../common/language.js";
import { computersMove } from "./computer.js";
import { sleep } from "./following.js";
import { hasModule, moduleOf } from "./games/module.js";
import {
  keepEarlier, keepGame, keepSpeed, keptGame, keptSpeed, SPEEDS, whenKeptElsewhere,
} from "./kept.js";
import { Store } from "./store.js";
import { lastPlyOf, latestEvents, levelOf, needsDie, peopleOf, tappedPlies } from "./story.js";
import * as games from "./token-game.js";

/** A move in place of this many undone ones is no slip mended, but another game. */
const MANY_UNDONE = 10;

/** Whoever plays alone is never asked for the device. */
function lonePerson(game) {
  const [person, another] = peopleOf(game);
  return another === undefined ? (person ?? null) : null;
}

export class SharedScreen extends Store {
  state = {
    game: null,
    task: null, // What is under way: "loading", "move", "step" or "computer".
    failure: null, // {error, retry}
    awaitsDie: false, // The computer wants to roll, and the table has the die.
    awaitsChance: null, // {moves, problem}: they need more of the table's chance than one die.
    holder: null, // The person who has said that they have the device.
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
    const { paused, ...stored } = kept;
    this.#run("loading", async (signal) => {
      const game = await games.resume(stored, signal);
      return { paused, outdated: false, isResumed: true, game, holder: lonePerson(game) };
    });
  }

  /** Take a new game in the place of the last, which can be had back. */
  enter(game, fromEarlier) {
    const last = this.state.unkept ? this.state.game : keptGame();
    if (last) keepEarlier(last, fromEarlier);
    this.#goOn = null;
    const fresh = { paused: false, outdated: false, isResumed: false, hasBranched: false };
    this.#stop({ game, holder: lonePerson(game), ...fresh });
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

  /** The people at this screen. */
  get people() {
    return peopleOf(this.state.game);
  }

  /** The one of them who is to act, if any. */
  get awaited() {
    const { game, outdated } = this.state;
    return outdated ? undefined : this.people.find((player) => player === game.position.to_act);
  }

  /** Whose view may be shown, as `viewer` in asking.js. */
  get viewer() {
    return this.state.game.viewer === undefined ? undefined : this.#holder;
  }

  get #holder() {
    return this.people.find((player) => player === this.state.holder) ?? null;
  }

  /** This person has the device now, or with null nobody. */
  handTo(holder) {
    if (this.viewer === undefined || (!holder && this.people.length < 2)) return;
    if (this.state.task === "computer") this.#stop();
    this.set({ holder });
    this.#carryOn();
  }

  /** Whether a person at this screen is to choose a move. */
  get isAsked() {
    const { game, outdated, awaitsDie, awaitsChance } = this.state;
    if (outdated || game.outcome || awaitsChance) return false;
    return awaitsDie || (Boolean(this.awaited) && [undefined, this.awaited].includes(game.viewer));
  }

  /** The first ply that is news: the last move of whoever is looking. */
  get newsPly() {
    const { game } = this.state;
    const { to_act } = game.position;
    const people = game.viewer ? [game.viewer] : this.people;
    return lastPlyOf(game, people.length === 0 || people.includes(to_act) ? [to_act] : people);
  }

  /** `position` is the one in which it was chosen, so that a late tap does nothing. */
  play({ moves, goOn }, position) {
    if (position !== this.state.game.position || this.state.task || !this.isAsked) return;
    this.#goOn = goOn;
    this.#run("move", (signal) => this.#apply({ moves }, signal), { tapped: moves });
  }

  /** Say what came up at the table, or with null choose another move. */
  tellChance(chance) {
    const { task, awaitsChance, outdated } = this.state;
    if (task || !awaitsChance || outdated) return;
    if (!chance) return this.set({ awaitsChance: null });
    this.#run("move", (signal) => this.#apply({ moves: awaitsChance.moves, chance }, signal));
  }

  get mayUndo() {
    return Boolean(this.#tapped) || this.#stopBefore() !== undefined;
  }

  get mayRedo() {
    return !this.#tapped && this.#stopAfter() !== undefined;
  }

  undo() {
    if (!this.#tapped) return this.goTo(this.#stopBefore());
    // The move that is on its way is the one to take back. Only its chance is not known yet, and in
    // a game from a package any move may have some.
    const { game } = this.state;
    const isKnown = (move) => hasModule(game.record.game) && (move.type !== "roll" || move.die);
    const known = this.#tapped.filter(isKnown);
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
      const there = await games.goTo({ ...this.state.game, viewer: this.#holder }, ply, signal);
      const passesOn = this.people.length > 1 && there.position.to_act !== this.#holder;
      return { paused, game: there, ...(passesOn && { holder: null }) };
    };
    this.#run("step", work, { goal: ply });
  }

  seat(seat, level) {
    const { game, outdated } = this.state;
    if (outdated) return;
    const levels = game.levels.map((old, each) => (each === seat ? level : old));
    const seated = { ...game, levels };
    const holder = this.people.length > 0 ? this.#holder : lonePerson(seated);
    this.#stop({ game: seated, holder });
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
    const afresh = changes.game && { awaitsDie: false, awaitsChance: null };
    const isOver = changes.game?.outcome && { holder: lonePerson(game) };
    const toKeep = game && (changes.game || "paused" in changes);
    const kept = toKeep && { unkept: !keepGame(game, paused) };
    if (toKeep) this.#stored = JSON.stringify(keptGame());
    super.set({ ...afresh, ...kept, ...changes, ...isOver });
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

  async #apply(step, signal) {
    if (this.state.game.undone.length >= MANY_UNDONE) keepEarlier(this.state.game);
    try {
      return { game: await games.play(this.state.game, step, signal) };
    } catch (error) {
      const { problem } = error;
      const isAboutChance = ["chance_needed", "impossible_chance"].includes(problem?.code);
      if (!isAboutChance && !(step.chance && problem?.errors)) throw error;
      return { awaitsChance: { moves: step.moves, problem } };
    }
  }

  /** Do whatever needs no tap. */
  #carryOn() {
    const { game, task, paused, outdated, awaitsDie, awaitsChance } = this.state;
    if (!this.#isShown || !game || task || outdated) return;
    if (game.language !== language() || game.viewer !== this.viewer) {
      const seen = { ...game, viewer: this.viewer };
      return this.#run("loading", async (signal) => ({ game: await games.resume(seen, signal) }));
    }
    if (awaitsChance) return;
    const further = this.#goOn?.(game.position);
    if (!further) this.#goOn = null;
    const level = levelOf(game, game.position.to_act);
    if (level && !paused && !awaitsDie) this.#letComputerMove(level);
    if (level || !further) return;
    this.#run("move", (signal) => this.#apply({ moves: [further], followsOn: true }, signal));
  }

  #letComputerMove(level) {
    const { game, speed } = this.state;
    const pause = SPEEDS[speed] * moduleOf(game.record.game).pace(latestEvents(game));
    this.#run("computer", async (signal) => {
      const [{ move }] = await Promise.all([
        computersMove(this.state.game, level, signal),
        sleep(pause, signal),
      ]);
      return needsDie(game, move) ? { awaitsDie: true } : this.#apply({ moves: [move] }, signal);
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
