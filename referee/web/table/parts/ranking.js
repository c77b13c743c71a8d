import { html } from "../../common/ui.js";
import { amount } from "../amounts.js";
import { t } from "../words/index.js";
import { names } from "./sum.js";

/**
 * The winners, then everyone by rank. `breakdown(name)` gives `[{label, note?, gain}]`, and `unit`
 * words a score. While something is left out, the first only lead.
 */
export function Ranking({ answer: { standings, winners }, breakdown, unit, isWhole = true }) {
  const ranked = [...standings].sort((a, b) => a.rank - b.rank);
  if (ranked[0].score === 0) return html`<p class="verdict scored">${t("nobody_scored")}</p>`;
  const verdict = { who: names(winners), score: unit(ranked[0].score) };
  const [alone, tied] = isWhole ? ["wins", "share_win"] : ["leads", "share_lead"];
  const row = ({ label, note, gain }) => html`
    <div>
      <dt>${label}${note && html` <small class="muted">${note}</small>`}</dt>
      <dd>${amount(gain)}</dd>
    </div>
  `;
  return html`
    <p class="verdict scored">${t(winners.length > 1 ? tied : alone, verdict)}</p>
    <ol class="ranking cards scored">
      ${ranked.map(({ player, score, rank }) => html`
        <li class="card ${rank === 1 ? "leads" : ""}" value=${rank}>
          <h2><span class="rank">${rank}</span> <bdi>${player}</bdi> <b>${amount(score)}</b></h2>
          <dl>${breakdown(player).map(row)}</dl>
        </li>
      `)}
    </ol>
  `;
}
