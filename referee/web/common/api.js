// Calling the referee.

const TIMEOUT_MS = 10_000;

/** The path that the referee is served under, which every link to it begins with. Often empty. */
export const PREFIX = new URL("../..", import.meta.url).pathname.slice(0, -1);

/** A failed call. `problem` is the referee's problem document, or null if none came. */
export class ApiError extends Error {
  constructor(status, problem) {
    super(problem?.detail ?? "The referee cannot be reached.");
    this.status = status; // 0 without an answer
    this.problem = problem;
  }

  /** Whether the same request may succeed later. */
  get retryable() {
    return !this.problem || this.status === 429 || this.status >= 500;
  }
}

/**
 * POST `body` as JSON, or GET without one. Gives the parsed answer, or with `text` its text.
 * Throws ApiError, or the browser's AbortError once `signal` is aborted.
 */
export async function call(path, body, { signal, text = false, timeoutMs = TIMEOUT_MS } = {}) {
  // By hand, since older phones lack AbortSignal.any and AbortSignal.timeout.
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  const request = body !== undefined && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(PREFIX + path, { ...request, signal: controller.signal });
    if (response.ok) return await (text ? response.text() : response.json());
    // A proxy or a captive portal may answer in the referee's place.
    const isProblem = response.headers.get("Content-Type")?.includes("problem+json");
    throw new ApiError(response.status, isProblem ? await response.json() : null);
  } catch (error) {
    throw error instanceof ApiError || signal?.aborted ? error : new ApiError(0, null);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}
