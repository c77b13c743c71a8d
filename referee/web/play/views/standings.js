import { number } from "../../common/language.js";
import { ShortName } from "../../common/short-name.js";
import { html } from "../../common/ui.js";
import { forfeitOf, levelOf, playersOf } from "../story.js";
import { t } from "../words/index.js";
import { PlayerBadge } from "./badge.js";

/** The strip above the board, in seat order. `mine` are the seats held here in a match. */
export function Scores({ game, mine = [] }) {
  const { standings, to_act } = game.position;
  return html`
    <ul class="scores ${standings.length > 4 ? "crowded" : ""}" aria-label=${t("scores")}>
      ${standings.map(({ player, score }) => html`
        <li aria-current=${player === to_act}>
          <${PlayerBadge} game=${game} player=${player} />
          <span>
            <${ShortName} name=${player} among=${playersOf(game)} />
            <span>
              <strong>${number(score)}</strong>
              ${mine.some((seat) => seat.player === player) && ` ${t("you")}`}
            </span>
          </span>
        </li>
      `)}
    </ul>
  `;
}

/** A player's name, with what there is to say of the seat. */
export function Player({ game, player }) {
  const level = levelOf(game, player);
  const note = forfeitOf(game, player) ?? (level && `computer_${level}`);
  return html`
    <div class="player-name">
      <${PlayerBadge} game=${game} player=${player} />
      <span><bdi>${player}</bdi>${" "}${note && html`<small>${t(note)}</small>`}</span>
    </div>
  `;
}

export function Standings({ game }) {
  const { standings } = game.position;
  if (game.outcome) return null; // The result has them.
  const looksAhead = standings.some(({ score, final_score }) => score !== final_score);
  const ranked = [...standings].sort((one, other) => one.rank - other.rank);
  return html`
    <h2>${t("standings")}</h2>
    <table class="standings">
      <thead>
        <tr>
          <th scope="col"><span class="visually-hidden">${t("rank")}</span></th>
          <th scope="col"><span class="visually-hidden">${t("player")}</span></th>
          <th scope="col">${t(looksAhead ? "now" : "score")}</th>
          ${looksAhead && html`<th scope="col">${t("if_it_ended")}</th>`}
        </tr>
      </thead>
      <tbody>
        ${ranked.map(({ player, score, final_score, rank }) => html`
          <tr key=${player}>
            <td>${rank}</td>
            <th scope="row"><${Player} game=${game} player=${player} /></th>
            <td>${number(score)}</td>
            ${looksAhead && html`<td>${number(final_score)}</td>`}
          </tr>
        `)}
      </tbody>
    </table>
  `;
}
