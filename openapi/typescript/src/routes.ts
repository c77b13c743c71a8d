// Requests to the routes under one path.

import { type Api, type CallOptions, type Method, type Outcome, read, send } from "./calls.js";
import { authorization } from "./keys.js";
import { type Patience, reconnecting, sleep } from "./retries.js";
import { retryAfterMs } from "./retry-after.js";

const LONGEST_WAIT_SECONDS = 25;
const SHORTEST_POLL_MS = 1000;

type Query = Record<string, unknown>;

export class Routes {
  constructor(
    private readonly api: Api,
    private readonly path: string,
    private readonly patience: Patience,
    /** A function, so that no log or JSON of this object shows the key. */
    readonly key: () => string | undefined = () => undefined,
    private readonly reconnects = false,
  ) {}

  under(...segments: string[]): Routes {
    const path = [this.path, ...segments.map(encodeURIComponent)].join("/");
    return new Routes(this.api, path, this.patience, this.key, this.reconnects);
  }

  withKey(key: string | undefined): Routes {
    return new Routes(this.api, this.path, this.patience, () => key, this.reconnects);
  }

  /** The same routes, with requests that outlast an outage. */
  reconnecting(): Routes {
    return new Routes(this.api, this.path, this.patience, this.key, true);
  }

  get<Answer>(route: string, query: Query = {}, { signal }: CallOptions = {}): Promise<Answer> {
    return this.ask(async () => read(await this.send("GET", route, { query }, signal)), signal);
  }

  post<Answer>(route: string, body: object, { signal }: CallOptions = {}, headers = {}): Promise<Answer> {
    const text = JSON.stringify(body); // A retry must send the same, whatever the caller changes.
    const parts = { text, headers };
    return this.ask(async () => read(await this.send("POST", route, parts, signal)), signal);
  }

  put<Answer>(body: object, { signal }: CallOptions = {}): Promise<Answer> {
    const text = JSON.stringify(body);
    return this.ask(async () => read(await this.send("PUT", "", { text }, signal)), signal);
  }

  delete({ signal }: CallOptions = {}): Promise<void> {
    return this.ask(async () => read(await this.send("DELETE", "", {}, signal)), signal);
  }

  /** One long poll. An early answer without news brings a pause. */
  async poll<Answer>(
    query: Query,
    isNews: (answer: Answer) => boolean,
    { signal }: CallOptions = {},
  ): Promise<Answer> {
    const began = performance.now();
    const [answer, response] = await this.reconnecting().ask(async (attempt) => {
      // A prompt answer ends an outage, even behind a router that cuts every long wait.
      const wait = attempt ? undefined : LONGEST_WAIT_SECONDS;
      const outcome = await this.send("GET", "", { query: { ...query, wait } }, signal);
      return [read<Answer>(outcome), outcome.response] as const;
    }, signal);
    if (!isNews(answer)) {
      const asked = Math.min(retryAfterMs(response) ?? 0, LONGEST_WAIT_SECONDS * 1000);
      await sleep(Math.max(asked, began + SHORTEST_POLL_MS - performance.now()), signal);
    }
    return answer;
  }

  private ask<Answer>(
    attempt: (number: number) => Promise<Answer>,
    signal: AbortSignal | undefined,
  ): Promise<Answer> {
    return this.reconnects ? reconnecting(attempt, this.patience, signal) : attempt(0);
  }

  private send(
    method: Method,
    route: string,
    { query = {}, text, headers }: { query?: Query; text?: string; headers?: object },
    signal: AbortSignal | undefined,
  ): Promise<Outcome> {
    return send(this.api, method, this.path + route, {
      params: { query: withCommas(query) },
      body: text,
      bodySerializer: (body: string) => body,
      headers: { ...authorization(this.key()), ...headers },
      signal,
      ...(this.reconnects && { fetch: this.patience.once }),
    });
  }
}

/** Lists go with commas, but for those of spots, whose ids may have one. */
function withCommas({ list_moves, include, ...query }: Query): Query {
  return { ...query, list_moves: list_moves?.toString(), include: include?.toString() };
}
