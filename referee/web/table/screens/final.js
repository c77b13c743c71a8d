// The final count, as a walk through five steps.

import { html } from "../../common/ui.js";
import { Options } from "../parts/options.js";
import { Screen, showFault } from "../parts/screen.js";
import { go } from "../route.js";
import { t } from "../words/index.js";
import { Cash, Goods, Passengers } from "./final-counts.js";
import { Lines } from "./final-lines.js";
import { FinalRanking } from "./final-ranking.js";

const STEPS = new Map([
  ["cash", Cash],
  ["goods", Goods],
  ["passengers", Passengers],
  ["lines", Lines],
  ["ranking", FinalRanking],
]);
const ORDER = [...STEPS.keys()];

export function FinalScreen({ sheet, score, step: asked }) {
  const step = STEPS.has(asked) ? asked : ORDER[0];
  const [previous, next] = [-1, 1].map((offset) => ORDER[ORDER.indexOf(step) + offset]);
  const actions = next && html`
    ${previous && html`<a class="button" href="#final/${previous}">${t("back")}</a>`}
    <button class="primary" onClick=${() => showFault() || go(`final/${next}`)}>
      ${t("next", { step: t(`step_${next}`) })}
    </button>
  `;
  return html`
    <${Screen} title=${t("final")} actions=${actions}>
      <nav class="steps" aria-label=${t("steps")}>
        ${ORDER.map((each) => html`
          <a href="#final/${each}" aria-current=${each === step ? "step" : null}>
            ${t(`step_${each}`)}
          </a>
        `)}
      </nav>
      <${STEPS.get(step)} sheet=${sheet} score=${score} />
      <${Options} options=${sheet.options} />
    <//>
  `;
}
