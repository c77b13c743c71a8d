// The expert's second opinion on each player's worst moves. It is slow, so it can be stopped.

import { html, useMemo, useState } from "../../common/ui.js";
import { reviewFrom } from "../review.js";
import { t } from "../words/index.js";
import { useAnswer } from "./answer.js";
import { Failure } from "./notices.js";

/** @typedef {{ply: number, best: string | null, loss: number | null}} Rated */

/**
 * `verdicts` are the expert's, by ply, on the slips that it has come to.
 * @param {{record: object}} game
 * @param {Rated[][] | undefined} worst
 */
export function useCloserLook(game, worst) {
  const [isStopped, setStopped] = useState(false);
  /** @type {Map<number, Rated>} */
  const verdicts = useMemo(() => new Map(), [worst]);
  const plies = (worst ?? []).flat().map(({ ply }) => ply);
  plies.sort((one, other) => one - other);

  /** @type {(signal: AbortSignal, onProgress: (done: number) => void) => Promise<void>} */
  const look = async (signal, onProgress) => {
    for (const ply of plies) {
      // One answer may reach as far as the next slip.
      if (verdicts.has(ply)) continue;
      const part = await reviewFrom(game, ply - 1, "expert", signal);
      for (const rated of part.plies) if (plies.includes(rated.ply)) verdicts.set(rated.ply, rated);
      onProgress(verdicts.size);
    }
  };
  const { failure } = useAnswer(worst && !isStopped && look, [worst]);
  return { verdicts, count: plies.length, isStopped, setStopped, failure };
}

/** @param {{closer: ReturnType<typeof useCloserLook>}} props */
export function CloserLook({ closer: { verdicts, count, isStopped, setStopped, failure } }) {
  const done = verdicts.size;
  if (count === 0) return null;
  if (done === count) return html`<p class="muted" role="status">${t("looked_closer")}</p>`;
  if (failure) return html`<${Failure} failure=${failure} />`;
  return html`
    <div class="notice under-way closer-look">
      <label>
        ${t(isStopped ? "closer_stopped" : "looking_closer", { done, count })}
        <progress max=${count} value=${done} />
      </label>
      <button onClick=${() => setStopped(!isStopped)}>${t(isStopped ? "go_on" : "stop")}</button>
    </div>
  `;
}
