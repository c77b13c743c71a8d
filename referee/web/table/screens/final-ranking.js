// The final count's last step: who won, and where each player's money came from.

import { html } from "../../common/ui.js";
import { isFinal, namedWarning, paidTo, warningsUnder } from "../answers.js";
import { faultyStep } from "../model/requests.js";
import { Ranking } from "../parts/ranking.js";
import { holding, NoResult, Sum } from "../parts/sum.js";
import { t } from "../words/index.js";

// The step that asks for each of a player's fields. The rest is about the lines.
const STEP_OF = new Map([["money", "cash"], ["tokens", "goods"], ["passengers", "passengers"]]);

export function FinalRanking({ sheet, score }) {
  const faulty = faultyStep(sheet.final);
  if (faulty) return html`<${FixStep} step=${faulty} />`;
  const { answer } = score;
  // Without winners, this is an earlier answer, from before the final count.
  if (!answer?.winners.length) return html`<${NoResult} score=${score} />`;
  const payouts = answer.payouts.filter(isFinal);
  return html`
    <${Doubts} answer=${answer} />
    <${Ranking} answer=${answer} breakdown=${(name) => breakdown(name, answer, payouts)} />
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
      .map(({ holding: held, amount }) => ({
        label: label(payout),
        note: holding(payout, held),
        amount,
      })),
  );
  return [{ label: t("cash"), amount: total - paidTo(name, payouts) }, ...prizes];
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

/** A slip in any step may decide the game, so its warning is repeated above the ranking. */
function Doubts({ answer }) {
  return warningsUnder(answer, "/final").map((warning) => {
    const step = STEP_OF.get(warning.pointer.split("/")[4]) ?? "lines";
    return html`
      <${StepNotice} step=${step} kind="warning scored">${namedWarning(answer, warning)}<//>
    `;
  });
}
