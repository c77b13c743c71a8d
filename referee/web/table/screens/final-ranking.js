// The final count's last step: who won, and where each player's money came from.

import { html } from "../../common/ui.js";
import { amount, inThousands } from "../amounts.js";
import { isFinal, namedWarning, paidTo, warningsUnder } from "../answers.js";
import { faultyStep } from "../model/requests.js";
import { isCounted } from "../model/sheet.js";
import { unfinished } from "../model/unfinished.js";
import { LeftOut } from "../parts/left-out.js";
import { Ranking } from "../parts/ranking.js";
import { Save } from "../parts/save.js";
import { holding, NoResult, Sum } from "../parts/sum.js";
import { listed, t } from "../words/index.js";

// The step that asks for each of a player's fields. The rest is about the lines.
const STEP_OF = new Map([["money", "cash"], ["tokens", "goods"], ["passengers", "passengers"]]);

export const FinalRanking = ({ sheet, score }) => html`
  <${LeftOut} sheet=${sheet} from="totals" />
  <${Outcome} sheet=${sheet} score=${score} />
  <${Save} score=${score} isReminder />
`;

const unit = (score) =>
  inThousands() ? t("n_points", { n: score / 1000, points: amount(score) }) : amount(score);

function Outcome({ sheet, score }) {
  const faulty = faultyStep(sheet);
  if (faulty) return html`<${FixStep} step=${faulty} />`;
  const { answer } = score;
  // Without winners, this is an earlier answer, from before the final count.
  if (!answer?.winners.length) return html`<${NoResult} score=${score} />`;
  const payouts = answer.payouts.filter(isFinal);
  return html`
    <${Doubts} answer=${answer} />
    <${Uncounted} final=${sheet.final} />
    <${Ranking} answer=${answer} unit=${unit} isWhole=${unfinished(sheet).length === 0}
      breakdown=${(name) => breakdown(name, answer, payouts)} />
    <details class="card">
      <summary>${t("all_sums")}</summary>
      ${payouts.map((payout) => html`
        <div class="worked"><h3>${label(payout)}</h3><${Sum} payout=${payout} withPrizes /></div>
      `)}
    </details>
  `;
}

function label({ reason, subject }) {
  if (reason === "final_tokens") return t(subject);
  const what = t(reason === "final_shares" ? "shares" : "stations");
  return t("of_line", { what, line: html`<bdi>${subject}</bdi>` });
}

function breakdown(name, answer, payouts) {
  const total = answer.standings.find((standing) => standing.player === name).score;
  const prizes = payouts.flatMap((payout) =>
    payout.awards
      .filter((award) => award.player === name)
      .map((award) => ({
        label: label(payout),
        note: holding(payout, award.holding),
        gain: award.amount,
      })),
  );
  return [{ label: t("cash"), gain: total - paidTo(name, payouts) }, ...prizes];
}

const StepNotice = ({ step, kind, children }) => html`
  <div class="notice bar ${kind}">
    <p>${children}</p>
    <a class="button" href="#final/${step}">${t("check_step", { step: t(`step_${step}`) })}</a>
  </div>
`;

export const FixStep = ({ step }) => html`
  <${StepNotice} step=${step} kind="error">${t("fix_step", { step: t(`step_${step}`) })}<//>
`;

/** A game hardly ends without goods or shares, so such a step has probably been skipped. */
function Uncounted({ final: { tokens, lines } }) {
  const steps = {
    goods: Object.values(tokens),
    lines: lines.flatMap((line) => [line.stations, line.shares]),
  };
  const skipped = Object.keys(steps)
    .filter((step) => !steps[step].flatMap(Object.values).some(isCounted))
    .map((step) => t(`step_${step}`));
  if (skipped.length === 0) return null;
  return html`<p class="notice">${t("uncounted", { steps: listed(skipped) })}</p>`;
}

/** A slip in any step may decide the game, so its warning is repeated above the ranking. */
function Doubts({ answer }) {
  return warningsUnder(answer, "/final").map((warning) => {
    const step = STEP_OF.get(warning.pointer.split("/")[4]) ?? "lines";
    return html`
      <${StepNotice} step=${step} kind="warning scored">${namedWarning(answer, warning)}<//>
    `;
  });
}
