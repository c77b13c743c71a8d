// The matches of this browser's keys, and those that were made here and have free seats.

import { call } from "../common/api.js";
import { askMatch } from "./asking.js";
import { follow, WAITING, whenBack } from "./following.js";
import { allKeys, forgetMatch, keptMatches, whenKeysChange } from "./kept-matches.js";
import { freeSeats } from "./match.js";
import { Store } from "./store.js";

const HOSTED = "hosted";

export class MyMatches extends Store {
  state = { lists: {}, games: [], error: null };
  #following = new AbortController();

  open() {
    whenBack(() => this.#refresh(), new AbortController().signal);
    whenKeysChange(() => this.#refresh());
    this.#refresh();
  }

  /** As `/v1/matches` lists them: first those that wait for me, and last those that are over. */
  get matches() {
    const { [HOSTED]: hosted = [], ...held } = this.state.lists;
    const place = ({ your_turn, outcome }) => (your_turn ? 0 : outcome ? 2 : 1);
    const all = [...Object.values(held).flat(), ...hosted].sort((a, b) => place(a) - place(b));
    const seen = new Set();
    return all.filter(({ match_id }) => !seen.has(match_id) && seen.add(match_id));
  }

  #refresh() {
    this.#following.abort();
    this.#following = new AbortController();
    const hosted = keptMatches().filter(({ invites }) => invites);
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
    };
  }

  async #lookAtHosted(hosted, { signal }) {
    const summary = async ({ id, game }) => {
      try {
        const match = await askMatch(game, id, "", { list_moves: "" }, { signal });
        const isOpen = !match.outcome && freeSeats(match).length > 0;
        const players = match.seats.map(({ player }) => player);
        return isOpen ? [{ match_id: id, game, players, isHosted: true }] : [];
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
