// The end: who has won, and what each player's score is made of.

import { number } from "../../common/language.js";
import { html } from "../../common/ui.js";
import { goTo } from "../address.js";
import { forfeitOf, playersOf } from "../story.js";
import { endingOf, noticeText, t, winnersOf } from "../words/index.js";
import { useAction } from "./answer.js";
import { SaveRecord } from "./earlier.js";
import { News } from "./log.js";
import { Failure, Outdated } from "./notices.js";
import { setUpLike } from "./setup.js";
import { Player } from "./standings.js";

function headline(game) {
  const told = game.events.find(({ type }) => type === "game_over")?.text;
  const left = playersOf(game).map((player) => ({ player, kind: forfeitOf(game, player) }));
  return [
    told ?? endingOf(game.outcome),
    ...left.filter(({ kind }) => kind).map(noticeText),
    !told && winnersOf(game.outcome),
  ].filter(Boolean).join(" ");
}

export function Result({ session, home }) {
  const { game, match, mine = [], failure, outdated } = session.state;
  const action = useAction();
  const toMatch = (id) => goTo({ ...home, match: id });
  const playAgain = () => {
    if (mine.length > 0) action.run(async () => toMatch(await session.rematch()));
    else if (match?.rematch_id) toMatch(match.rematch_id);
    else setUpLike(game, match);
  };
  const again = !match?.rematch_id || mine.length > 0 ? "play_again" : "watch_rematch";
  return html`
    <section class="card turn result" aria-label=${t("the_result")} data-moves>
      <p class="prompt" tabindex="-1" role="status" data-home>${headline(game)}</p>
      <${FinalCount} game=${game} />
      <${Failure} failure=${action.failure ?? failure} />
      <div role="status">
        ${match?.rematch_id && mine.length > 0 && html`<p class="notice">${t("rematch_waits")}</p>`}
      </div>
      ${outdated && html`<${Outdated} session=${session} />`}
      <div class="buttons">
        <button class="primary" onClick=${playAgain}>${t(again)}</button>
        <${SaveRecord} game=${game} />
      </div>
      <details>
        <summary>${t("how_it_ended")}</summary>
        <${News} game=${game} fromPly=${match ? session.newsPly : game.position.ply} />
      </details>
    </section>
  `;
}

function FinalCount({ game }) {
  const { standings, breakdown } = game.position;
  const parts = breakdown[0].parts.map(({ label, note }, index) => {
    return { label, note, amounts: breakdown.map((each) => each.parts[index].amount) };
  });
  const total = { label: t("total"), amounts: standings.map(({ final_score }) => final_score) };
  const columns = parts.length === 1 ? parts : [...parts, total];
  const wins = ({ player }) => game.outcome.winners.includes(player);
  const ranked = standings
    .map((standing, seat) => ({ ...standing, seat }))
    .sort((one, other) => wins(other) - wins(one) || one.rank - other.rank);
  // A phone has no room for a name beside five sums, so there it gets a row of its own.
  const isWide = columns.length > 2;
  const name = (player) => html`<${Player} game=${game} player=${player} />`;
  return html`
    <table class="final ${isWide ? "wide" : ""}" aria-label=${t("the_final_count")}>
      <thead>
        <tr>
          ${!isWide && html`<td></td>`}
          ${columns.map(({ label, note }) => html`<th scope="col">${label}${note && "*"}</th>`)}
        </tr>
      </thead>
      ${ranked.map((standing) => html`
        <tbody key=${standing.player} class=${wins(standing) ? "winner" : null}>
          ${isWide && html`
            <tr><th scope="rowgroup" colspan=${columns.length}>${name(standing.player)}</th></tr>
          `}
          <tr>
            ${!isWide && html`<th scope="row">${name(standing.player)}</th>`}
            ${columns.map(({ amounts }) => html`<td>${number(amounts[standing.seat])}</td>`)}
          </tr>
        </tbody>
      `)}
    </table>
    ${parts.map(({ note }) => note && html`<small>* ${note}</small>`)}
  `;
}
