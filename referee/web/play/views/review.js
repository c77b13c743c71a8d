// Where the game turned: a graph of the scores, and each player's worst moves.

import { html } from "../../common/ui.js";
import { verdictOn } from "../review.js";
import { playersOf } from "../story.js";
import { t } from "../words/index.js";
import { CloserLook } from "./closer-look.js";
import { Graph } from "./graph.js";
import { roughly } from "./looking-back.js";
import { Failure } from "./notices.js";
import { Player } from "./standings.js";

export function Review({ game, reviewed, closer, looking }) {
  const { plies = [], worst } = reviewed.value ?? {};
  const last = game.position.ply;
  if (last === 0) return null;
  const show = (ply) => {
    looking.goTo(ply);
    scrollTo(0, 0);
    document.querySelector(".side").scrollTo(0, 0);
  };
  const slip = ({ before, ...first }) => {
    const rated = closer.verdicts.get(first.ply) ?? first;
    const { ply, loss } = rated;
    const { made, better } = verdictOn(before, rated);
    return html`
      <li key=${ply} class=${loss > 0 ? null : "cleared"}>
        <button aria-current=${looking.ply === ply - 1} onClick=${() => show(ply - 1)}>
          <small>
            ${loss > 0 ? t("slip", { ply, loss: roughly(game, loss) }) : t("cleared", { ply })}
            ${loss > 0 && rated !== first && ` ${t("says_expert")}`}
          </small>
          <span class="made">${made.text}</span>
          ${loss > 0 && html`<span class="better">${t("better", { move: better.text })}</span>`}
        </button>
      </li>
    `;
  };
  return html`
    <section class="card review" aria-label=${t("review")}>
      <h2>${t("review")}</h2>
      <${Graph} game=${game} plies=${plies} shown=${looking.ply} onPick=${show} />
      <${Failure} failure=${reviewed.failure} />
      ${!worst && !reviewed.failure && html`
        <label class="muted">
          ${t("reviewing")} <progress max=${last} value=${plies.length} />
        </label>
      `}
      ${worst && html`<p class="muted">${t("worst_note")}</p><${CloserLook} closer=${closer} />`}
      ${worst && playersOf(game).map((player, seat) => html`
        <div class="worst" role="group" aria-label=${player} key=${player}>
          <h3><${Player} game=${game} player=${player} /></h3>
          ${worst[seat].length > 0
            ? html`<ol>${worst[seat].map(slip)}</ol>`
            : html`<p class="muted">${t("no_slips")}</p>`}
        </div>
      `)}
    </section>
  `;
}
