// Staying in touch with the referee through a locked phone, a lost connection or a restart.

import { takePlace } from "./waiting-room.js";

const WAIT_SECONDS = 25;
export const WAITING = { timeoutMs: (WAIT_SECONDS + 10) * 1000 };
const GLANCE_MS = 2000;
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
    const wake = () => {
      signal.removeEventListener("abort", wake);
      resolve();
    };
    setTimeout(wake, ms);
    signal.addEventListener("abort", wake);
  });
}

/** How long to pause after so many failures in a row. */
export function pauseAfter(failures, error) {
  const pause = Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS);
  return Math.max(pause, error.retryAfterMs);
}

/**
 * Repeats `look({wait, signal, onRetryAfter})` until it gives false or `signal` is aborted. `wait`
 * is the seconds that it may wait for a change. It is null for the first look, and for the first
 * after a failure, which goes to `onFailure`. Without a place to wait in, it looks now and then.
 */
export async function follow(look, onFailure, signal) {
  let [isFresh, failures, place] = [true, 0, null];
  while (!signal.aborted) {
    if (!isFresh) place ??= takePlace(signal);
    const waits = !isFresh && !place.aborted;
    const wait = isFresh ? null : waits ? WAIT_SECONDS : 0;
    let pause = wait === 0 ? GLANCE_MS : 0;
    try {
      const onRetryAfter = (ms) => (pause = Math.max(pause, ms));
      if ((await look({ wait, signal: waits ? place : signal, onRetryAfter })) === false) return;
      [isFresh, failures] = [false, 0];
    } catch (error) {
      if (signal.aborted || (waits && place.aborted)) continue;
      onFailure(error);
      if (!error.retryable) return;
      [isFresh, failures] = [true, failures + 1];
      pause = pauseAfter(failures, error);
    }
    if (pause) await sleep(pause, signal);
  }
}
