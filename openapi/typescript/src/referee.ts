// The way in.

import createClient from "openapi-fetch";
import { type Api, type CallOptions, get } from "./calls.js";
import { type Fetch, patient } from "./retries.js";
import { RocketApi } from "./rocket.js";
import type { GameList, paths } from "./schema.js";
import { YukonApi } from "./yukon.js";

export interface RefereeOptions {
  /** How long one attempt may take: 30,000 by default. A timeout is not retried. */
  timeoutMs?: number;
  /** How often to ask again after a failed connection, a 429, 502, 503 or 504: 3 by default. */
  retries?: number;
  /** A longer `Retry-After` than this is thrown, not waited for: 60,000 by default. */
  maxRetryAfterMs?: number;
  /** Sent with every request. */
  headers?: Record<string, string>;
  /** Used in place of the global `fetch`. */
  fetch?: Fetch;
}

/** A referee's server. */
export class Referee {
  /** Stephenson's Rocket. */
  readonly rocket: RocketApi;
  /** Gold am Yukon. */
  readonly yukon: YukonApi;
  /** Every route by its path, with the same timeout and retries. Its answers show their headers. */
  readonly api: Api;

  /** @param url Such as `http://127.0.0.1:8000`. */
  constructor(url: string, options: RefereeOptions = {}) {
    const { timeoutMs = 30_000, retries = 3, maxRetryAfterMs = 60_000, headers = {} } = options;
    const send = options.fetch ?? ((request) => fetch(request));
    this.api = createClient<paths>({
      baseUrl: url,
      headers,
      fetch: patient(send, { timeoutMs, retries, maxRetryAfterMs }),
    });
    this.rocket = new RocketApi(this.api);
    this.yukon = new YukonApi(this.api);
  }

  /** The games that this server knows. */
  games(options?: CallOptions): Promise<GameList> {
    return get(this.api, "/v1/games", {}, options);
  }
}
