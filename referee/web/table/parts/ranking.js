import { html } from "../../common/ui.js";
import { number, t } from "../words/index.js";
import { names } from "./sum.js";

/** The winners, then everyone by rank. `breakdown(name)` gives `[{label, note?, amount}]`. */
export function Ranking({ answer: { standings, winners }, breakdown, unit = number }) {
  const ranked = [...standings].sort((a, b) => a.rank - b.rank);
  const verdict = { who: names(winners), score: unit(ranked[0].score) };
  const row = ({ label, note, amount }) => html`
    <div>
      <dt>${label}${note && html` <small class="muted">${note}</small>`}</dt>
      <dd>${number(amount)}</dd>
    </div>
  `;
  return html`
    <p class="verdict scored">${t(winners.length > 1 ? "share_win" : "wins", verdict)}</p>
    <ol class="ranking cards scored">
      ${ranked.map(({ player, score, rank }) => html`
        <li class="card ${rank === 1 ? "leads" : ""}" value=${rank}>
          <h2><span class="rank">${rank}</span> <bdi>${player}</bdi> <b>${number(score)}</b></h2>
          <dl>${breakdown(player).map(row)}</dl>
        </li>
      `)}
    </ol>
  `;
}
