// The evening so far, newest first.

import { html } from "../../common/ui.js";
import { amount } from "../amounts.js";
import { isFinal, namedWarnings, paidTo } from "../answers.js";
import { faultyStep, sheetBody } from "../model/requests.js";
import { HELD } from "../model/sheet.js";
import { unfinished } from "../model/unfinished.js";
import { Icon } from "../parts/icon.js";
import { LeftOut } from "../parts/left-out.js";
import { Remarks } from "../parts/remarks.js";
import { focusHeading, Screen } from "../parts/screen.js";
import { Sum } from "../parts/sum.js";
import { edit } from "../store.js";
import { did, entryOf } from "../what.js";
import { t } from "../words/index.js";
import { FixStep } from "./final-ranking.js";

export function SheetScreen({ sheet, score }) {
  const body = sheetBody(sheet);
  const outcomes = knownOutcomes(score.last);
  const halfMade = unfinished(sheet);
  const entries = sheet.entries.map((entry, at) => html`
    <${Entry} key=${entry.id} entry=${entry} position=${at + 1} sent=${body.entries[at]}
      outcome=${outcomes.get(signature(body, at))} pending=${score.pending}
      halfCorrected=${halfMade.some(({ draft }) => draft.id === entry.id)} />
  `);
  return html`
    <${Screen} title=${t("sheet")}>
      <${LeftOut} sheet=${sheet} from="totals" />
      ${sheet.final && html`<${FinalCount} sheet=${sheet} answer=${score.answer} />`}
      ${entries.length > 0 && html`<ol class="cards" reversed>${entries.reverse()}</ol>`}
      ${!entries.length && !sheet.final && html`<${Beginning} />`}
    <//>
  `;
}

const signature = (body, at) => JSON.stringify([body.options, body.entries[at]]);

/** An earlier answer still holds for each entry that has not changed, even while offline. */
function knownOutcomes(last) {
  const outcome = (at) => ({
    payout: last.answer.payouts[at],
    warnings: namedWarnings(last.answer, `/entries/${at}`),
  });
  return new Map(last?.body.entries.map((_, at) => [signature(last.body, at), outcome(at)]));
}

const Beginning = () => html`
  <p>${t("sheet_empty")}</p>
  ${Object.keys(HELD).map((type) => html`
    <a class="button large" href="#${type}"><${Icon} name=${type} />${t(`happened_${type}`)}</a>
  `)}
`;

function removing(thing, change) {
  return () => {
    focusHeading();
    edit(did("removed", thing), change);
  };
}

function Entry({ entry, position, sent, outcome, pending, halfCorrected }) {
  const { id, type } = entry;
  const title = `entry-${id}`;
  const remove = removing(entryOf(entry, position), (sheet) => {
    sheet.entries.splice(position - 1, 1);
    delete sheet.drafts[id];
  });
  return html`
    <li class="card entry">
      <h2 id=${title}>
        <${Icon} name=${type} />
        <span>
          ${position}. ${t(type)}${sent.subject && html`: <bdi>${sent.subject}</bdi>`}
          ${sent.places && html` <small class="muted">${t("n_places", { n: sent.places })}</small>`}
        </span>
      </h2>
      ${outcome
        ? html`<${Sum} payout=${outcome.payout} />`
        : html`<p class="muted">${t(pending ? "working" : "not_scored")}</p>`}
      <${Remarks} warnings=${outcome?.warnings} />
      <div class="buttons">
        <a class="button quiet" href="#entry/${id}" aria-describedby=${title}>
          ${t(halfCorrected ? "resume_correction" : "correct")}
        </a>
        <button class="quiet danger" data-once="remove" aria-describedby=${title} onClick=${remove}>
          ${t("remove")}
        </button>
      </div>
    </li>
  `;
}

function FinalCount({ sheet, answer }) {
  const faulty = faultyStep(sheet);
  const payouts = (!faulty && answer?.payouts.filter(isFinal)) || [];
  const gain = ({ name }) => html`
    <div><dt><bdi>${name}</bdi></dt><dd>+${amount(paidTo(name, payouts))}</dd></div>
  `;
  const remove = removing([["final"]], (edited) => (edited.final = null));
  return html`
    <section class="card entry" aria-labelledby="final">
      <h2 id="final"><${Icon} name="final" />${t("final")}</h2>
      ${faulty && html`<${FixStep} step=${faulty} />`}
      ${payouts.length > 0 && html`<dl class="scored">${sheet.players.map(gain)}</dl>`}
      <${Remarks} warnings=${namedWarnings(answer, "/final")} />
      <div class="buttons">
        <a class="button quiet" href="#final/ranking">${t("show_ranking")}</a>
        <button class="quiet danger" data-once="remove" aria-describedby="final" onClick=${remove}>
          ${t("remove")}
        </button>
      </div>
    </section>
  `;
}
