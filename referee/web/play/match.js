// Follows a match, and acts in it for the seats that this browser's keys hold.

import { ApiError } from "../common/api.js";
import { language } from "../common/language.js";
import { ask, askMatch, hasSecrets, INCLUDE, layoutOf, matchRoute, pictureOf } from "./asking.js";
import { follow, pauseAfter, sleep, WAITING, whenBack } from "./following.js";
import { allKeys, forgetMatch, keepMatch, keptMatch, newSecret, ownKey } from "./kept-matches.js";
import { Store } from "./store.js";
import { lastPlyOf } from "./story.js";
import { sendMove } from "./unsent.js";
import { t } from "./words/index.js";

const ANSWER_GRACE_MS = 1500;

const unanswered = new Map(); // The Idempotency-Key of each request for a match.

/** Makes a match with this browser as its host, keeps its invites, and gives its id. */
export async function createMatch(id, setup, levels, { seconds, title }, signal) {
  const seats = setup.players.map((player, seat) => ({ player, level: levels[seat] }));
  const computers = seats.filter(({ level }) => level);
  const body = { setup, computers, seconds_per_move: seconds, title: title.trim() || undefined };
  const request = JSON.stringify([id, body, language()]);
  if (!unanswered.has(request)) unanswered.set(request, newSecret());
  const headers = { "Idempotency-Key": unanswered.get(request) };
  const { match, invites } = await ask(id, "matches", body, { key: ownKey(), headers, signal });
  unanswered.delete(request);
  keepMatch(match.match_id, { game: id, invites, isListed: true });
  return match.match_id;
}

export const freeSeats = ({ seats }) => seats.filter(({ joined, level }) => !joined && !level);

/** Of a game with secrets, whose match begins only once all have joined. */
export const lacksPlayers = (match, ply) => ply === 0 && freeSeats(match).length > 0;

/** The players of these seats who have not forfeited. */
function playing({ seats }, held) {
  const plays = (player) => seats.some((seat) => seat.player === player && !seat.forfeit);
  return held.map(({ player }) => player).filter(plays);
}

const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

export class Match extends Store {
  state = {
    game: null,
    match: null, // The referee's latest answer.
    mine: [], // {player, orders, key} for each seat that is held here.
    hostKey: undefined, // The key that hosts the match, if it is here.
    ousted: [], // The players whose seats this browser has lost while it looked on.
    holder: null, // The person who has said that they have the device.
    declined: null, // The proposal that was last dropped, while that is news.
    isGone: false, // The match has been deleted.
    task: null, // "move", while one is on its way.
    failure: null, // {error, retry}
    offline: false,
  };
  #held = new Map(); // For each key, the `you` and `hosting` that it was last told.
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
    if (match.paused || this.isUnstarted) return undefined;
    const seat = match.seats.find(({ player }) => player === game.position.to_act);
    return seat && !seat.forfeit ? mine.find(({ player }) => player === seat.player) : undefined;
  }

  /** The key to look with. While the device is passed on, any would bring a hand. */
  get #key() {
    const { game, mine, hostKey } = this.state;
    if (game?.viewer !== undefined && this.people.length > 0) return this.#keyOf(this.viewer);
    return (game && this.#acting?.key) ?? mine[0]?.key ?? hostKey ?? allKeys()[0];
  }

  #keyOf(viewer) {
    return this.state.mine.find(({ player }) => player === viewer)?.key;
  }

  get isUnstarted() {
    const { game, match } = this.state;
    const { ply, legal_moves } = game.position;
    return game.viewer !== undefined && lacksPlayers(match, ply) && legal_moves.length === 0;
  }

  /** The people who play at this device. */
  get people() {
    return playing(this.state.match, this.state.mine);
  }

  /** The one of them who is to act, if any. */
  get awaited() {
    return this.#acting?.player;
  }

  /** Whose view may be shown, as `viewer` in asking.js. */
  get viewer() {
    return this.#viewerIn(this.state.match);
  }

  #viewerIn(match) {
    if (!hasSecrets(this.id) || match.outcome) return undefined;
    const { mine, ousted, holder } = this.state;
    const isAlone = mine.length + ousted.length === 1;
    return playing(match, mine).find((player) => isAlone || player === holder) ?? null;
  }

  /** This person has the device now, or with null nobody. */
  handTo(holder) {
    if (holder === this.state.holder || (!holder && this.people.length < 2)) return;
    this.set({ holder });
    this.refresh();
  }

  /** The seats here that have a say in proposals. */
  get voters() {
    return this.state.mine.filter(({ player }) => this.people.includes(player));
  }

  get isAsked() {
    return Boolean(this.awaited) && [undefined, this.awaited].includes(this.state.game.viewer);
  }

  /** The first ply that is news. A move that the referee made for a seat was not seen. */
  get newsPly() {
    const { game, match, mine } = this.state;
    if (mine.length === 0) return lastPlyOf(game, [game.position.to_act]);
    const reader = game.viewer ?? this.awaited;
    const seats = mine.filter(({ player }) => !reader || player === reader);
    const isLeftToReferee = ({ player, orders }) =>
      Object.values(orders).flat().some(Boolean) ||
      match.seats.some((seat) => seat.player === player && seat.forfeit);
    const last = lastPlyOf(game, seats.map(({ player }) => player));
    return seats.some(isLeftToReferee) ? Math.min(last, keptMatch(this.matchId).moved ?? 0) : last;
  }

  /** `position` is the one in which they were chosen, so that a late tap does nothing. */
  play({ moves }, position) {
    if (position !== this.state.game.position || this.state.task || !this.isAsked) return;
    const { player, key } = this.#acting;
    const unsent = { ply: position.ply, moves, take_backs: this.state.game.takeBacks, player };
    keepMatch(this.matchId, { game: this.id, unsent });
    this.#send(unsent, key);
  }

  join(invite) {
    return this.#act("join", { invite }, ownKey());
  }

  resign({ player, key }) {
    return this.#act("resign", { player }, key);
  }

  /** `change` gives what differs. A request replaces all orders, and another device may have some. */
  async order({ player, key }, change) {
    if (keptMatch(this.matchId).moved === undefined) {
      keepMatch(this.matchId, { game: this.id, moved: lastPlyOf(this.state.game, [player]) });
    }
    const { you } = await this.#get("", { list_moves: "" }, { key });
    const { orders } = you.find((seat) => seat.player === player) ?? {};
    return this.#act("orders", { player, ...orders, ...(orders && change(orders)) }, key);
  }

  /** Opens a proposal, or agrees to it. */
  propose({ kind, ply, player }, key) {
    const about = { ply: ply ?? undefined, player: player ?? undefined };
    return this.#act("proposals", { kind, ...about, take_backs: this.state.game.takeBacks }, key);
  }

  decline(key) {
    return this.#act("decline", {}, key);
  }

  /** A new invite to a seat of this browser's. With `revoke`, its other devices lose the seat. */
  async inviteDevice({ player, key }, revoke = false) {
    const { invite } = await this.#post("invites", { player, revoke }, { key });
    return invite;
  }

  /** The host's new invite to a seat, which whoever has it now loses. */
  async reinvite(player) {
    const given = await this.#post("invites", { player }, { key: this.state.hostKey });
    const { invites = [] } = keptMatch(this.matchId);
    const others = invites.filter((each) => each.player !== player);
    keepMatch(this.matchId, { game: this.id, invites: [...others, given], isListed: true });
    this.refresh();
  }

  /** Takes this browser's seats in the rematch, and gives its id. */
  async rematch() {
    let id;
    for (const key of new Set(this.state.mine.map((seat) => seat.key))) {
      ({ match_id: id } = await this.#post("rematch", { list_moves: [] }, { key }));
    }
    keepMatch(id, { game: this.id, isRematch: true });
    return id;
  }

  #post(route, body, options) {
    return ask(this.id, matchRoute(this.matchId, route), body, options);
  }

  #get(route, query, options) {
    return askMatch(this.id, this.matchId, route, query, options);
  }

  async #act(route, body, key) {
    try {
      this.#held.set(key, await this.#post(route, { ...body, list_moves: [] }, { key }));
      this.set(this.#seating());
    } finally {
      this.refresh(); // A refusal too may mean that the match has changed.
    }
  }

  #seating() {
    const held = [...this.#held];
    const seats = held.flatMap(([key, { you }]) => you.map((seat) => ({ ...seat, key })));
    const seatOf = (player) => seats.find((seat) => seat.player === player);
    const had = [...this.state.ousted, ...this.state.mine.map(({ player }) => player)];
    return {
      mine: seats.filter((seat) => seat === seatOf(seat.player)),
      hostKey: held.find(([, { hosting }]) => hosting)?.[0],
      ousted: had.filter((player) => !seatOf(player)),
    };
  }

  /** Until it is answered. The referee takes the same moves for the same ply only once. */
  async #send(unsent, key) {
    this.set({ task: "move", failure: null, declined: null });
    for (let failures = 1; !this.#open.signal.aborted; failures += 1) {
      this.#sending = new AbortController();
      const { signal } = this.#sending;
      try {
        const spoken = language();
        const viewer = hasSecrets(this.id) ? unsent.player : undefined;
        const shown = { include: INCLUDE, viewer };
        const match = await sendMove(this.id, this.matchId, unsent, shown, { key, signal });
        await this.#merge(match, { since: unsent.ply, spoken, viewer }, signal);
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
    const viewer = before && this.viewer;
    const since = game?.language === spoken && game.viewer === viewer ? game.position.ply : -1;
    const waiting = wait !== null && { after: before.revision, wait };
    const query = { since, include: INCLUDE.join(), ...(viewer && { viewer }), ...waiting };
    const key = this.#key;
    const match = await this.#get("", query, { ...WAITING, key, signal, onRetryAfter });
    // Another key of this browser may have taken a seat, or lost one.
    const mayDiffer = !waiting || ["seats", "notices"].some((it) => differ(match[it], before[it]));
    const others = mayDiffer ? allKeys().filter((other) => other !== key) : [];
    const askWith = async (other) => {
      return [other, await this.#get("", { list_moves: "" }, { key: other, signal })];
    };
    for (const told of [[key, match], ...(await Promise.all(others.map(askWith)))]) {
      this.#held.set(...told);
    }
    this.set(this.#seating());
    await this.#merge(match, { since, spoken, viewer }, signal);
    if (this.state.offline) this.#sending.abort();
    else if (this.state.game !== game) this.#doubtAnswer();
    this.set({ offline: false, ...(!game && { failure: null }) });
    if (!waiting) this.#sendUnsent();
    // After the end, a player may still be offered a rematch.
    const { match: now, mine } = this.state;
    return !now.outcome || (mine.length > 0 && !now.rematch_id);
  }

  /** The match has moved on, so an answer that is still to come has probably been lost. */
  #doubtAnswer() {
    const sending = this.#sending;
    if (this.state.task) setTimeout(() => sending.abort(), ANSWER_GRACE_MS);
  }

  /** That of an earlier visit or of a closed tab. The referee says if it was made, or is late. */
  #sendUnsent() {
    const { game, mine, task } = this.state;
    const { unsent, refused } = keptMatch(this.matchId);
    if (refused) {
      keepMatch(this.matchId, { refused: undefined });
      this.set({ failure: { error: new Error(t("too_late")) } });
    }
    if (!unsent || task) return;
    const mover = unsent.player ?? game.played[unsent.ply]?.player ?? game.position.to_act;
    const seat = mine.find(({ player }) => player === mover);
    if (seat) this.#send(unsent, seat.key);
    else keepMatch(this.matchId, { unsent: undefined });
  }

  #lost(error) {
    const isGone = error.problem?.code === "not_found";
    if (isGone && keptMatch(this.matchId).game === this.id) forgetMatch(this.matchId);
    if (isGone && this.state.game) this.set({ isGone });
    else if (error.retryable && this.state.game) this.set({ offline: true });
    else this.set({ failure: { error, retry: error.retryable && (() => this.refresh()) } });
  }

  /** Answers may overlap and overtake each other, so they are taken in one at a time. */
  #merge(match, asked, signal) {
    const merged = this.#merging.then(() => this.#takeIn(match, asked, signal));
    this.#merging = merged.catch(() => {});
    return merged;
  }

  /** Whether an answer is of another view than the one to show, or than the one that it extends. */
  #isOtherView(match, { since, viewer: asked }) {
    if (!hasSecrets(this.id)) return false;
    const { game, match: before } = this.state;
    const wanted = this.#viewerIn(match);
    if (since >= 0 && (wanted !== game.viewer || differ(match.seats, before.seats))) return true;
    const held = playing(match, match.you);
    const possible = held.includes(asked) ? [asked] : held;
    return !match.outcome && differ(possible, wanted ? [wanted] : []);
  }

  async #takeInWhole(match, spoken, signal) {
    const viewer = this.#viewerIn(match);
    const key = viewer === undefined ? this.#key : this.#keyOf(viewer);
    const query = { since: -1, include: INCLUDE.join(), ...(viewer && { viewer }) };
    const whole = await this.#get("", query, { key, signal });
    this.#held.set(key, whole);
    this.set(this.#seating());
    return this.#takeIn(whole, { since: -1, spoken, viewer }, signal);
  }

  async #takeIn(match, asked, signal) {
    const { game, match: before, failure } = this.state;
    const { since, spoken } = asked;
    if (this.#isOtherView(match, asked)) return this.#takeInWhole(match, spoken, signal);
    const isWhole = since < 0;
    if (!isWhole) {
      if (match.revision === before.revision) {
        const { deadline, expires_at } = match; // An outage moves them within a revision.
        return this.set({ match: { ...before, deadline, expires_at } });
      }
      if (match.revision < before.revision || spoken !== game.language) return;
      if (match.take_backs !== before.take_backs) return this.#takeInWhole(match, spoken, signal);
      if (since > game.position.ply) return;
    }
    const hasNotice = differ(match.notices, before?.notices);
    const isQuiet = !isWhole && !hasNotice && !differ(match.outcome, before.outcome);
    const isSame = isQuiet && match.position.ply === game.position.ply;
    const next = isSame ? game : await this.#gameOf(match, isWhole, spoken, signal);
    this.#dropUsedInvites(match, before);
    const isDropped = before?.proposal && !match.proposal && !hasNotice;
    const stays = !match.proposal && !hasNotice && next.played.length === game?.played.length;
    const declined = isDropped ? before.proposal : stays ? this.state.declined : null;
    const isPast = failure?.error.problem?.code === "paused" && !match.paused;
    this.set({ match, game: next, declined, ...(isPast && { failure: null }) });
  }

  #dropUsedInvites({ seats }, before) {
    const { invites } = keptMatch(this.matchId);
    const taken = seats.filter(({ joined }, seat) => joined && !before?.seats[seat].joined);
    const left = invites?.filter((each) => !taken.some(({ player }) => player === each.player));
    if (differ(left, invites)) keepMatch(this.matchId, { invites: left });
  }

  /** The set-up, and at the end the chance. With secrets there is no record before then. */
  #recorded({ seats, position, outcome }, signal) {
    const { game } = this.state;
    if (game && (game.outcome || !outcome)) return game.record;
    if (outcome || !hasSecrets(this.id)) return this.#get("record", {}, { signal });
    return { setup: { players: seats.map(({ player }) => player), board: position.state.board } };
  }

  async #gameOf(match, isWhole, spoken, signal) {
    const { position, seats, outcome, notices, take_backs } = match;
    const { game } = this.state;
    const known = isWhole ? -1 : game.position.ply;
    const extended = (list) => [
      ...(isWhole ? [] : game[list]),
      ...position[list].filter(({ ply }) => ply > known),
    ];
    const [events, played] = [extended("events"), extended("played")];
    const viewer = this.#viewerIn(match);
    const key = () => (viewer === undefined ? this.#key : this.#keyOf(viewer));
    const asking = { matchId: this.matchId, takeBacks: take_backs, viewer, key };
    const next = { ...game, ...asking, record: { game: this.id }, position };
    const [{ setup, chance }, layout, picture] = await Promise.all([
      this.#recorded(match, signal),
      game ? game.layout : layoutOf(next, signal),
      // That ply may just have been taken back, which a fresh look will tell.
      pictureOf(next, signal).catch((error) => {
        throw error.problem && !error.retryable ? new ApiError(0, null) : error;
      }),
    ]);
    const told = { ...(notices.length > 0 && { notices }), ...(outcome && { outcome }) };
    const moves = played.map(({ move }) => move);
    const record = { game: this.id, setup, moves, ...(outcome && chance && { chance }), ...told };
    const levels = seats.map(({ level }) => level);
    return { ...next, record, levels, outcome, events, played, layout, picture, language: spoken };
  }
}
