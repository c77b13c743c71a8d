// Timeouts and retries. Any request may be sent twice.

import { ProblemError, Redirected, TimedOut, Unavailable } from "./problems.js";
import { refuseRedirect } from "./redirects.js";
import { retryAfterMs } from "./retry-after.js";

export type Fetch = (request: Request) => Promise<Response>;

export interface Patience {
  /** Makes one attempt, with a timeout. */
  once: Fetch;
  retries: number;
  maxRetryAfterMs: number;
  reconnectForMs: number;
}

const PASSING_STATUSES = [429, 502, 503, 504];
const LONGEST_TIMER_MS = 2 ** 31 - 1; // A longer one fires at once.

export function inTime(fetch: Fetch, timeoutMs: number): Fetch {
  return async (request) => {
    // The silence that a request asks for does not count.
    const wait = Math.max(0, Number(new URL(request.url).searchParams.get("wait")) || 0);
    try {
      return await fetchInTime(fetch, request, timeoutMs + wait * 1000);
    } catch (cause) {
      request.signal.throwIfAborted();
      if (cause instanceof TimedOut || cause instanceof Redirected) throw cause;
      throw new Unavailable("The referee cannot be reached.", { cause });
    }
  };
}

export function patient({ once, retries, maxRetryAfterMs }: Patience): Fetch {
  return async (request) => {
    for (let attempt = 0; ; attempt++) {
      const last = attempt >= retries;
      let pause = backoff(attempt);
      try {
        const response = await once(request);
        if (last || !PASSING_STATUSES.includes(response.status)) return response;
        const asked = retryAfterMs(response);
        if (asked !== undefined && asked > maxRetryAfterMs) return response;
        pause = asked ?? pause;
      } catch (error) {
        if (last || error instanceof TimedOut || error instanceof Redirected) throw error;
      }
      await sleep(pause, request.signal);
    }
  };
}

/** Outlast an outage, in which a router may answer anything in the referee's place, or nothing. */
export async function reconnecting<Answer>(
  attempt: (number: number) => Promise<Answer>,
  { maxRetryAfterMs, reconnectForMs }: Patience,
  signal: AbortSignal | undefined,
): Promise<Answer> {
  let failingSince: number | undefined;
  for (let number = 0; ; number++) {
    try {
      return await attempt(number);
    } catch (error) {
      const passing = error instanceof ProblemError && PASSING_STATUSES.includes(error.status);
      if (!(passing || error instanceof Unavailable) || error instanceof Redirected) throw error;
      const asked = error.retryAfterMs ?? 0;
      failingSince ??= performance.now();
      const failingFor = performance.now() - failingSince;
      if (asked > maxRetryAfterMs || failingFor >= reconnectForMs) throw error;
      await sleep(Math.max(asked, backoff(number)), signal);
    }
  }
}

function backoff(attempt: number): number {
  return Math.min(250 * 2 ** attempt, 4000) * (0.5 + Math.random() / 2);
}

async function fetchInTime(fetch: Fetch, request: Request, ms: number): Promise<Response> {
  request.signal.throwIfAborted();
  const attempt = new AbortController();
  const stop = race(ms, request.signal, () => attempt.abort());
  // Node stops passing on a signal once its request is collected, so this one is held to the end.
  const copy = new Request(request.clone(), { signal: attempt.signal, redirect: "manual" });
  try {
    const response = await fetch(copy);
    await response.clone().arrayBuffer(); // The body too can stall or break off.
    refuseRedirect(request, response);
    return response;
  } catch (error) {
    throw copy.signal.aborted ? new TimedOut("The referee did not answer in time.") : error;
  } finally {
    stop();
  }
}

export async function sleep(ms: number, signal = new AbortController().signal): Promise<void> {
  signal.throwIfAborted();
  await new Promise<void>((resolve) => race(ms, signal, resolve));
  signal.throwIfAborted();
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
