// Staying in touch with the referee through a locked phone, a lost connection or a restart.

export const WAIT_SECONDS = 25;
export const WAITING = { timeoutMs: (WAIT_SECONDS + 10) * 1000 };
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 5000;

/** Calls `listener` when the page may have missed something, until `signal` is aborted. */
export function whenBack(listener, signal) {
  const onBack = () => document.hidden || listener();
  const sources = [[window, "online"], [window, "pageshow"], [document, "visibilitychange"]];
  for (const [source, type] of sources) {
    source.addEventListener(type, onBack);
    signal.addEventListener("abort", () => source.removeEventListener(type, onBack));
  }
}

export function sleep(ms, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
    signal.addEventListener("abort", resolve);
  });
}

/** How long to pause after so many failures in a row. */
export function pauseAfter(failures, error) {
  const pause = Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS);
  return Math.max(pause, error.retryAfterMs);
}

/**
 * Repeats `look({wait, signal, onRetryAfter})` until it gives false or `signal` is aborted. `wait`
 * is false for the first look, and for the first after a failure, which goes to `onFailure`.
 */
export async function follow(look, onFailure, signal) {
  let [wait, failures] = [false, 0];
  while (!signal.aborted) {
    let pause = 0;
    try {
      const onRetryAfter = (ms) => (pause = ms);
      if ((await look({ wait, signal, onRetryAfter })) === false) return;
      [wait, failures] = [true, 0];
    } catch (error) {
      if (signal.aborted) return;
      onFailure(error);
      if (!error.retryable) return;
      [wait, failures] = [false, failures + 1];
      pause = pauseAfter(failures, error);
    }
    if (pause) await sleep(pause, signal);
  }
}
