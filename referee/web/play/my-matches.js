// The matches of this browser's keys, and those that an earlier release made here without a host.

import { call } from "../common/api.js";
import { askMatch } from "./asking.js";
import { follow, WAITING, whenBack } from "./following.js";
import { allKeys, forgetMatch, keptMatch, keptMatches, whenKeysChange } from "./kept-matches.js";
import { Store } from "./store.js";
import { sendMove, settleMove } from "./unsent.js";

const HOSTED = "hosted";

export class MyMatches extends Store {
  state = { lists: {}, games: [], error: null };
  #following = new AbortController();

  open() {
    whenBack(() => this.#refresh(), new AbortController().signal);
    whenKeysChange(() => this.#refresh());
    this.#refresh();
  }

  /** First those that wait for me, and last those that are over. */
  get matches() {
    const { [HOSTED]: hosted = [], ...held } = this.state.lists;
    const byId = new Map();
    for (const match of [...Object.values(held).flat(), ...hosted]) {
      const { you = [], your_turn = false, ...known } = byId.get(match.match_id) ?? {};
      const ofAllKeys = { you: [...you, ...match.you], your_turn: your_turn || match.your_turn };
      byId.set(match.match_id, { ...match, ...known, ...ofAllKeys });
    }
    const all = [...byId.values()].map((match) => {
      const { you, proposal, rematch_id } = match;
      const { unsent, refused } = keptMatch(match.match_id);
      const isAsked = you.some((player) => proposal?.waiting_for.includes(player));
      const offersRematch = Boolean(rematch_id && you.length && !byId.get(rematch_id)?.you.length);
      return { ...match, unsent, refused, isAsked, offersRematch };
    });
    const place = ({ your_turn, isAsked, outcome, offersRematch }) =>
      your_turn || isAsked ? 0 : outcome && !offersRematch ? 2 : 1;
    return all.sort((one, other) => place(one) - place(other));
  }

  #refresh() {
    this.#following.abort();
    this.#following = new AbortController();
    const hosted = keptMatches().filter(({ invites, isListed }) => invites && !isListed);
    const looks = allKeys().map((key) => this.#lookFor(key));
    if (hosted.length > 0) looks.push((how) => this.#lookAtHosted(hosted, how));
    if (looks.length > 0) looks.push((how) => this.#lookAtGames(how));
    for (const look of looks) follow(look, (error) => this.set({ error }), this.#following.signal);
  }

  #list(name, matches) {
    this.set({ lists: { ...this.state.lists, [name]: matches }, error: null });
  }

  #lookFor(key) {
    let version;
    return async ({ wait, ...how }) => {
      const get = (query) =>
        call(`/v1/matches?${new URLSearchParams(query)}`, undefined, { key, ...WAITING, ...how });
      let page = await get(wait === null ? {} : { after: version, wait });
      const matches = [...page.matches];
      const seen = page.version;
      while (page.next_cursor) {
        page = await get({ cursor: page.next_cursor });
        matches.push(...page.matches);
      }
      version = seen;
      this.#list(key, matches);
      for (const match of matches) await this.#sendUnsent(match, key, how.signal);
    };
  }

  /** A move that was confirmed offline. Its answer changes the list, which is then told anew. */
  async #sendUnsent({ match_id, game, you }, key, signal) {
    const { unsent } = keptMatch(match_id);
    if (!unsent || !you.includes(unsent.player ?? you[0] ?? null)) return;
    try {
      await sendMove(game, match_id, unsent, {}, { key, signal });
    } catch (error) {
      if (error.retryable || signal.aborted) throw error;
      settleMove(match_id, unsent, { refused: true });
    }
    this.set({});
  }

  async #lookAtHosted(hosted, { signal }) {
    const summary = async ({ id, game }) => {
      try {
        const match = await askMatch(game, id, "", { list_moves: "" }, { signal });
        const { ply, to_act } = match.position;
        const players = match.seats.map(({ player }) => player);
        return [{ ...match, game, players, ply, to_act, your_turn: false }];
      } catch (error) {
        if (error.problem?.code !== "not_found") throw error;
        forgetMatch(id);
        return [];
      }
    };
    this.#list(HOSTED, (await Promise.all(hosted.map(summary))).flat());
    return false;
  }

  async #lookAtGames({ signal }) {
    this.set(await call("/v1/games", undefined, { signal }));
    return false;
  }
}
