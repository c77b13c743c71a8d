// Follows a match, and acts in it for the seats that this browser's keys hold.

import { language } from "../common/language.js";
import { ask, askMatch, INCLUDE, layoutOf, matchRoute, pictureOf } from "./asking.js";
import { follow, pauseAfter, sleep, WAITING, whenBack } from "./following.js";
import { allKeys, forgetMatch, keepMatch, keptMatch, ownKey } from "./kept-matches.js";
import { Store } from "./store.js";
import { lastPlyOf } from "./story.js";
import { t } from "./words/index.js";

const MOVE_TIMEOUT_MS = 10_000; // Well within the shortest clock, and sending again is safe.
const ANSWER_GRACE_MS = 1500;

/** Makes a match, keeps its invites, and gives its id. */
export async function createMatch(id, setup, levels, seconds, signal) {
  const seats = setup.players.map((player, seat) => ({ player, level: levels[seat] }));
  const computers = seats.filter(({ level }) => level);
  const body = { setup, computers, seconds_per_move: seconds };
  const { match, invites } = await ask(id, "matches", body, { signal });
  keepMatch(match.match_id, { game: id, invites });
  return match.match_id;
}

export const freeSeats = ({ seats }) => seats.filter(({ joined, level }) => !joined && !level);

const joinedIn = (match) => match?.seats.filter(({ joined }) => joined).length;

export class Match extends Store {
  state = {
    game: null,
    match: null, // The referee's latest answer.
    mine: [], // {player, orders, key} for each seat that is held here.
    task: null, // "move", while one is on its way.
    failure: null, // {error, retry}
    offline: false,
  };
  #open = new AbortController();
  #following = new AbortController();
  #merging = Promise.resolve();
  #sending = new AbortController(); // Aborting it sends a waiting move again at once.

  constructor(id, matchId) {
    super();
    this.id = id;
    this.matchId = matchId;
  }

  /** `refresh` then takes the first look. */
  open() {
    whenBack(() => this.refresh(), this.#open.signal);
  }

  close() {
    this.#open.abort();
    this.#following.abort();
    this.#sending.abort();
  }

  /** Look afresh. A request that was waiting when the phone slept may never be answered. */
  refresh() {
    if (this.#open.signal.aborted) return;
    this.#following.abort();
    this.#following = new AbortController();
    this.#sending.abort();
    follow((how) => this.#look(how), (error) => this.#lost(error), this.#following.signal);
  }

  /** This browser's seat that is to act, if any. */
  get #acting() {
    const { mine, match, game } = this.state;
    const seat = match.seats.find(({ player }) => player === game.position.to_act);
    return seat && !seat.forfeit ? mine.find(({ player }) => player === seat.player) : undefined;
  }

  get isAsked() {
    return Boolean(this.#acting);
  }

  /** The first ply that is news. A move that the referee made for a seat was not seen. */
  get newsPly() {
    const { game, match, mine } = this.state;
    if (mine.length === 0) return lastPlyOf(game, [game.position.to_act]);
    const seats = this.#acting ? [this.#acting] : mine;
    const isLeftToReferee = ({ player, orders }) =>
      Object.values(orders).flat().some(Boolean) ||
      match.seats.some((seat) => seat.player === player && seat.forfeit);
    const last = lastPlyOf(game, seats.map(({ player }) => player));
    return seats.some(isLeftToReferee) ? Math.min(last, keptMatch(this.matchId).moved ?? 0) : last;
  }

  /** `position` is the one in which they were chosen, so that a late tap does nothing. */
  play({ moves }, position) {
    if (position !== this.state.game.position || this.state.task || !this.isAsked) return;
    const unsent = { ply: position.ply, moves };
    keepMatch(this.matchId, { game: this.id, unsent });
    this.#send(unsent, this.#acting.key);
  }

  join(invite) {
    return this.#act("join", { invite }, ownKey());
  }

  resign({ player, key }) {
    return this.#act("resign", { player }, key);
  }

  order({ player, key }, orders) {
    if (keptMatch(this.matchId).moved === undefined) {
      keepMatch(this.matchId, { game: this.id, moved: lastPlyOf(this.state.game, [player]) });
    }
    return this.#act("orders", { player, ...orders }, key);
  }

  #post(route, body, options) {
    return ask(this.id, matchRoute(this.matchId, route), body, options);
  }

  #get(route, query, options) {
    return askMatch(this.id, this.matchId, route, query, options);
  }

  async #act(route, body, key) {
    const { you } = await this.#post(route, { ...body, list_moves: [] }, { key });
    const others = this.state.mine.filter((seat) => seat.key !== key);
    this.set({ mine: [...you.map((seat) => ({ ...seat, key })), ...others] });
    this.refresh();
  }

  /** Until it is answered. The referee takes the same moves for the same ply only once. */
  async #send({ ply, moves }, key) {
    this.set({ task: "move", failure: null });
    for (let failures = 1; !this.#open.signal.aborted; failures += 1) {
      this.#sending = new AbortController();
      const { signal } = this.#sending;
      try {
        const spoken = language();
        const options = { key, signal, timeoutMs: MOVE_TIMEOUT_MS };
        const match = await this.#post("moves", { ply, moves, include: INCLUDE }, options);
        keepMatch(this.matchId, { unsent: undefined, moved: ply + moves.length });
        await this.#merge(match, ply, spoken, signal);
        return this.set({ task: null, offline: false });
      } catch (error) {
        if (signal.aborted) continue;
        if (!error.retryable) return this.#refused(error);
        this.set({ offline: true });
        await sleep(pauseAfter(failures, error), signal);
      }
    }
  }

  #refused(error) {
    keepMatch(this.matchId, { unsent: undefined });
    const isLate = error.problem?.code === "stale_ply";
    this.set({ task: null, failure: { error: isLate ? new Error(t("too_late")) : error } });
    this.refresh();
  }

  async #look({ wait, signal, onRetryAfter }) {
    const { game, match: before } = this.state;
    const spoken = language();
    const since = game?.language === spoken ? game.position.ply : -1;
    const waiting = wait !== null && { after: before.revision, wait };
    const query = { since, include: INCLUDE.join(), ...waiting };
    const match = await this.#get("", query, { ...WAITING, signal, onRetryAfter });
    // Another tab or device may have taken a seat, or given orders.
    const mayDiffer = !waiting || joinedIn(match) !== joinedIn(before);
    if (mayDiffer) this.set({ mine: await this.#held(signal) });
    await this.#merge(match, since, spoken, signal);
    if (this.state.offline) this.#sending.abort();
    else if (this.state.game !== game) this.#doubtAnswer();
    this.set({ offline: false, ...(!game && { failure: null }) });
    if (!waiting) this.#sendUnsent();
    return !this.state.match.outcome;
  }

  async #held(signal) {
    const heldBy = async (key) => {
      const { you } = await this.#get("", { list_moves: "" }, { key, signal });
      return you.map((seat) => ({ ...seat, key }));
    };
    return (await Promise.all(allKeys().map(heldBy))).flat();
  }

  /** The match has moved on, so an answer that is still to come has probably been lost. */
  #doubtAnswer() {
    const sending = this.#sending;
    if (this.state.task) setTimeout(() => sending.abort(), ANSWER_GRACE_MS);
  }

  /** That of an earlier visit or of a closed tab. The referee says if it was made, or is late. */
  #sendUnsent() {
    const { game, mine, task } = this.state;
    const { unsent } = keptMatch(this.matchId);
    if (!unsent || task) return;
    const mover = game.played[unsent.ply]?.player ?? game.position.to_act;
    const seat = mine.find(({ player }) => player === mover);
    if (seat) this.#send(unsent, seat.key);
    else keepMatch(this.matchId, { unsent: undefined });
  }

  #lost(error) {
    if (error.problem?.code === "not_found" && keptMatch(this.matchId).game === this.id) {
      forgetMatch(this.matchId);
    }
    if (error.retryable && this.state.game) this.set({ offline: true });
    else this.set({ failure: { error, retry: error.retryable && (() => this.refresh()) } });
  }

  /** Answers may overlap and overtake each other, so they are taken in one at a time. */
  #merge(match, since, spoken, signal) {
    const merged = this.#merging.then(async () => {
      const { game, match: before } = this.state;
      const isWhole = since < 0;
      const followsOn = () =>
        match.revision > before.revision && since <= game.position.ply && spoken === game.language;
      if (!isWhole && !followsOn()) return;
      const isSame = !isWhole && match.position.ply === game.position.ply && !match.outcome;
      const next = isSame ? game : await this.#gameOf(match, isWhole, spoken, signal);
      if (freeSeats(match).length === 0 && keptMatch(this.matchId).invites) {
        keepMatch(this.matchId, { invites: undefined });
      }
      this.set({ match, game: next });
    });
    this.#merging = merged.catch(() => {});
    return merged;
  }

  async #gameOf({ position, seats, outcome }, isWhole, spoken, signal) {
    const { game } = this.state;
    const known = isWhole ? -1 : game.position.ply;
    const extended = (list) => [
      ...(isWhole ? [] : game[list]),
      ...position[list].filter(({ ply }) => ply > known),
    ];
    const [events, played] = [extended("events"), extended("played")];
    const next = { ...game, matchId: this.matchId, record: { game: this.id }, position };
    const [{ setup }, layout, picture] = await Promise.all([
      game?.record ?? this.#get("record", {}, { signal }),
      game ? game.layout : layoutOf(next, signal),
      pictureOf(next, signal),
    ]);
    const record = { game: this.id, setup, moves: played.map(({ move }) => move) };
    const levels = seats.map(({ level }) => level);
    return { ...next, record, levels, outcome, events, played, layout, picture, language: spoken };
  }
}
