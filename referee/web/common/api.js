// Calling the referee.

const TIMEOUT_MS = 10_000;

/** The path that the referee is served under, which every link to it begins with. Often empty. */
export const PREFIX = new URL("../..", import.meta.url).pathname.slice(0, -1);

/** A failed call. `problem` is the referee's problem document, or null if none came. */
export class ApiError extends Error {
  constructor(status, problem, retryAfterMs = 0) {
    super(problem?.detail ?? "The referee cannot be reached.");
    this.status = status; // 0 without an answer
    this.problem = problem;
    this.retryAfterMs = retryAfterMs;
  }

  /** Whether the same request may succeed later. */
  get retryable() {
    return !this.problem || this.status === 429 || (this.status >= 500 && this.status !== 501);
  }
}

/**
 * POST `body` as JSON, or GET without one. Gives the parsed answer, or with `text` its text.
 * `key` is a player's key to matches, and `onRetryAfter` hears of a success that asks for a pause.
 * Throws ApiError, or the browser's AbortError once `signal` is aborted.
 */
export async function call(path, body, options = {}) {
  const { signal, key, onRetryAfter, text = false, timeoutMs = TIMEOUT_MS } = options;
  // By hand, since older phones lack AbortSignal.any and AbortSignal.timeout.
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  const headers = {
    ...options.headers,
    ...(key && { Authorization: `Bearer ${key}` }),
    ...(body !== undefined && { "Content-Type": "application/json" }),
  };
  const request = body !== undefined && { method: "POST", body: JSON.stringify(body) };
  try {
    const response = await fetch(PREFIX + path, { ...request, headers, signal: controller.signal });
    const pauseMs = 1000 * Number(response.headers.get("Retry-After")) || 0;
    noteClock(response);
    if (response.ok && pauseMs) onRetryAfter?.(pauseMs);
    if (response.ok) return await (text ? response.text() : response.json());
    // A proxy or a captive portal may answer in the referee's place.
    const isProblem = response.headers.get("Content-Type")?.includes("problem+json");
    throw new ApiError(response.status, isProblem ? await response.json() : null, pauseMs);
  } catch (error) {
    throw error instanceof ApiError || signal?.aborted ? error : new ApiError(0, null);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

let clockAheadMs = 0;

function noteClock({ headers }) {
  if (!headers.get("Cache-Control")?.includes("no-store")) return; // Others may be old copies.
  const ahead = Date.parse(headers.get("Date")) + 500 - Date.now();
  // The header has whole seconds, so a small difference tells nothing.
  if (Math.abs(ahead - clockAheadMs) > 2000) clockAheadMs = ahead;
}

/** The time on the referee's clock, by which deadlines go. A phone's own may be minutes off. */
export const refereeNow = () => Date.now() + clockAheadMs;
