import { html } from "../../common/ui.js";
import { levelOf } from "../match.js";
import { amount } from "../words.js";
import { Badge } from "./badge.js";

/** The strip above the board, in seat order. */
export function Scores({ match: { position, picture } }) {
  return html`
    <ul class="scores" aria-label="Scores">
      ${position.standings.map(({ player, score }) => html`
        <li aria-current=${player === position.to_act}>
          <${Badge} picture=${picture} of=${["player", player]} />
          <span><bdi>${player}</bdi><strong>${amount(score)}</strong></span>
        </li>
      `)}
    </ul>
  `;
}

export function Standings({ match }) {
  const { standings, result } = match.position;
  const looksAhead = standings.some(({ score, final_score }) => score !== final_score);
  const ranked = standings
    .map((standing) => ({ ...standing, level: levelOf(match, standing.player) }))
    .sort((one, other) => one.rank - other.rank);
  return html`
    <h2>${result ? "Final standings" : "Standings"}</h2>
    <table class="standings">
      <thead>
        <tr>
          <th scope="col"><span class="visually-hidden">Rank</span></th>
          <th scope="col"><span class="visually-hidden">Player</span></th>
          <th scope="col">${looksAhead ? "Now" : "Score"}</th>
          ${looksAhead && html`<th scope="col">If it ended</th>`}
        </tr>
      </thead>
      <tbody>
        ${ranked.map(({ player, score, final_score, rank, level }) => html`
          <tr key=${player} class=${result?.winners.includes(player) ? "winner" : null}>
            <td>${rank}</td>
            <th scope="row">
              <div>
                <${Badge} picture=${match.picture} of=${["player", player]} />
                <span>
                  <bdi>${player}</bdi>
                  ${level && html`<small>${level} computer</small>`}
                </span>
              </div>
            </th>
            <td>${amount(score)}</td>
            ${looksAhead && html`<td>${amount(final_score)}</td>`}
          </tr>
        `)}
      </tbody>
    </table>
  `;
}
