// A fetch with a timeout and retries. The server keeps nothing, so any request may be sent twice.

import { TimedOut, Unavailable } from "./problems.js";

export type Fetch = (request: Request) => Promise<Response>;

export interface Patience {
  timeoutMs: number;
  retries: number;
  maxRetryAfterMs: number;
}

const PASSING_STATUSES = [429, 502, 503, 504];
const LONGEST_TIMER_MS = 2 ** 31 - 1; // A longer one fires at once.

export function patient(fetch: Fetch, patience: Patience): Fetch {
  return async (request) => {
    for (let attempt = 0; ; attempt++) {
      const last = attempt >= patience.retries;
      let pause = Math.min(250 * 2 ** attempt, 4000) * (0.5 + Math.random() / 2);
      try {
        const response = await fetchInTime(fetch, request, patience.timeoutMs);
        if (last || !PASSING_STATUSES.includes(response.status)) return response;
        const asked = retryAfterMs(response);
        if (asked !== undefined && asked > patience.maxRetryAfterMs) return response;
        pause = asked ?? pause;
      } catch (cause) {
        request.signal.throwIfAborted();
        if (cause instanceof TimedOut) throw cause;
        if (last) throw new Unavailable("The referee cannot be reached.", { cause });
      }
      await sleep(pause, request.signal);
    }
  };
}

/** `Retry-After`, which a proxy may give as a date. */
export function retryAfterMs(response: Response): number | undefined {
  const value = response.headers.get("Retry-After") ?? "";
  const ms = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

async function fetchInTime(fetch: Fetch, request: Request, ms: number): Promise<Response> {
  request.signal.throwIfAborted();
  const attempt = new AbortController();
  const stop = race(ms, request.signal, () => attempt.abort());
  // Node stops passing on a signal once its request is collected, so this one is held to the end.
  const copy = new Request(request.clone(), { signal: attempt.signal });
  try {
    const response = await fetch(copy);
    await response.clone().arrayBuffer(); // The body too can stall or break off.
    return response;
  } catch (error) {
    throw copy.signal.aborted ? new TimedOut("The referee did not answer in time.") : error;
  } finally {
    stop();
  }
}

async function sleep(ms: number, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  await new Promise<void>((resolve) => race(ms, signal, resolve));
}

/** Call `done` when the time is up or the signal fires. Returns a function that calls it off. */
function race(ms: number, signal: AbortSignal, done: () => void): () => void {
  const timer = setTimeout(finish, Math.min(ms, LONGEST_TIMER_MS));
  signal.addEventListener("abort", finish);
  function stop() {
    clearTimeout(timer);
    signal.removeEventListener("abort", finish);
  }
  function finish() {
    stop();
    done();
  }
  return stop;
}
