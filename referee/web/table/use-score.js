// Keeping a score in step with its counts.

import { language } from "../common/language.js";
import { useEffect, useState } from "../common/ui.js";
import { callScorer } from "./offline/scorer.js";

const RETRY_MS = [2000, 4000, 8000, 15_000];
const retries = new EventTarget();

/** Send every failed request again. */
export const retry = () => retries.dispatchEvent(new Event("retry"));
addEventListener("online", retry);
document.addEventListener("visibilitychange", () => document.hidden || retry());

/**
 * Scores `body`, unless it is null, and tries again for as long as the referee is out of reach.
 *
 * - `last`: the latest `{body, answer}`, which may be for earlier counts.
 * - `answer`: the answer to show. While `pending` it is the previous one, to be shown faded, so
 *   that the page does not jump at each tap. After a failure there is none.
 * - `error`: an ApiError for `body` or null, and `trying` while it is being tried again.
 */
export function useScore(path, body) {
  const key = body && path + language() + JSON.stringify(body);
  const [scored, setScored] = useState(null);
  const [failure, setFailure] = useState(null);

  useEffect(() => {
    if (!key) return undefined;
    const controller = new AbortController();
    const spoken = { ...body, language: language() };
    let failures = 0;
    let timer = null; // Set only while waiting to try again.

    async function attempt() {
      clearTimeout(timer);
      timer = null;
      setFailure((old) => old && { ...old, trying: true });
      try {
        const answer = await callScorer(path, spoken, { signal: controller.signal });
        if (controller.signal.aborted) return;
        setScored({ key, path, body, answer });
        setFailure(null);
      } catch (error) {
        if (controller.signal.aborted) return;
        setFailure({ key, error, trying: false });
        const delay = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)];
        if (error.retryable) timer = setTimeout(attempt, delay);
      }
    }

    const hurry = () => timer !== null && attempt();
    retries.addEventListener("retry", hurry);
    attempt();
    return () => {
      controller.abort();
      clearTimeout(timer);
      retries.removeEventListener("retry", hurry);
    };
  }, [key]);

  const last = scored?.path === path ? scored : null;
  const unanswered = Boolean(key) && last?.key !== key;
  // A lost connection is still lost after the next tap. A refusal is only of those counts.
  const failed = unanswered && failure && (failure.error.retryable || failure.key === key);
  return {
    body,
    last,
    answer: key && !failed ? (last?.answer ?? null) : null,
    pending: unanswered && !failed,
    error: failed ? failure.error : null,
    trying: Boolean(failed && failure.trying),
  };
}
