// The way in.

import createClient from "openapi-fetch";
import type { Api, CallOptions } from "./calls.js";
import { allPages, type ListOptions, watch } from "./listing.js";
import { type Fetch, inTime, patient } from "./retries.js";
import { Routes } from "./routes.js";
import type { GameList, MatchSummary, paths, Webhook } from "./schema.js";
import { UntypedApi } from "./untyped.js";
import TypedGames from "./wrappers.js";

export interface RefereeOptions {
  /** How long one attempt may take: 30,000 by default. A timeout is not retried. */
  timeoutMs?: number;
  /** How often to ask again after a failed connection, a 429, 502, 503 or 504: 3 by default. */
  retries?: number;
  /** A longer `Retry-After` than this is thrown, not waited for: 60,000 by default. */
  maxRetryAfterMs?: number;
  /**
   * For how long a match object, or `watchMatches`, keeps trying in an outage, in place of
   * `retries`: 300,000 by default. It tries again after a timeout too.
   */
  reconnectForMs?: number;
  /** Sent with every request. */
  headers?: Record<string, string>;
  /** Used in place of the global `fetch`. */
  fetch?: Fetch;
}

/** A referee's server. */
export class Referee extends TypedGames {
  /** Every route by its path, with the same timeout and retries. Its answers show their headers. */
  readonly api: Api;
  private readonly routes: Routes;
  /** Kept, since each remembers the key of a `joinMatch` that failed. */
  private readonly untyped = new Map<string, UntypedApi>();

  /** @param url Such as `http://127.0.0.1:8000`. */
  constructor(url: string, options: RefereeOptions = {}) {
    const { timeoutMs = 30_000, retries = 3, maxRetryAfterMs = 60_000, headers = {} } = options;
    const once = inTime(options.fetch ?? ((request) => fetch(request)), timeoutMs);
    const { reconnectForMs = 300_000 } = options;
    const patience = { once, retries, maxRetryAfterMs, reconnectForMs };
    const api = createClient<paths>({ baseUrl: url, headers, fetch: patient(patience) });
    const routes = new Routes(api, "/v1", patience);
    super(routes.under("games"));
    this.api = api;
    this.routes = routes;
  }

  /** Any of the server's `games`, by its id, without types of its own. */
  game(id: string): UntypedApi {
    const api = this.untyped.get(id) ?? new UntypedApi(this.routes.under("games"), id);
    this.untyped.set(id, api);
    return api;
  }

  /** The games that this server knows. */
  games(options?: CallOptions): Promise<GameList> {
    return this.routes.get("/games", {}, options);
  }

  /** The matches that a key plays or hosts, of all games: first those that wait for it. */
  async matches(key: string, options?: ListOptions): Promise<MatchSummary[]> {
    const routes = this.routes.under("matches").withKey(key);
    return allPages(routes, await routes.get("", { status: options?.status }, options), options);
  }

  /** The key's `matches` at once, and again whenever one changes. Only the signal ends it. */
  watchMatches(key: string, options?: ListOptions): AsyncGenerator<MatchSummary[], never> {
    return watch(this.routes.under("matches").withKey(key), options);
  }

  /** Have each change to the key's matches posted to `url`, for `verifyWebhook`. */
  setWebhook(key: string, url: string, secret: string, options?: CallOptions): Promise<Webhook> {
    return this.routes.under("webhook").withKey(key).put({ url, secret }, options);
  }

  /** The key's webhook, with its last success and error. */
  webhook(key: string, options?: CallOptions): Promise<Webhook> {
    return this.routes.under("webhook").withKey(key).get("", {}, options);
  }

  deleteWebhook(key: string, options?: CallOptions): Promise<void> {
    return this.routes.under("webhook").withKey(key).delete(options);
  }
}
