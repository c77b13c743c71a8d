import { ShortName } from "../../common/short-name.js";
import { html } from "../../common/ui.js";
import { amount } from "../amounts.js";
import { t } from "../words/index.js";

const MOST_IN_A_ROW = 4;

/** Each player's total. Without `known`, the score leaves out a count that cannot be read. */
export function Totals({ players, score, known }) {
  const standings = (known && score.answer?.standings) || [];
  const columns = Math.ceil(players.length / Math.ceil(players.length / MOST_IN_A_ROW));
  const total = ({ name }) => {
    const standing = standings.find((each) => each.player === name);
    return html`
      <div class=${standing?.rank === 1 && standing.score > 0 ? "leads" : ""}>
        <dt><${ShortName} name=${name} among=${players.map((player) => player.name)} /></dt>
        <dd>${standing ? amount(standing.score) : html`<${Unknown} />`}</dd>
      </div>
    `;
  };
  return html`
    <section aria-label=${t("totals")} aria-busy=${score.pending}>
      <dl class="totals ${standings.length ? "scored" : ""}" style=${{ "--columns": columns }}>
        ${players.map(total)}
      </dl>
    </section>
  `;
}

const Unknown = () => html`
  <span aria-hidden="true">–</span><span class="visually-hidden">${t("not_known")}</span>
`;
