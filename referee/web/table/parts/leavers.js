// What removing players will do to the sheet, said while it can still be called off.

import { html } from "../../common/ui.js";
import { amount } from "../amounts.js";
import { isFinal, paidTo } from "../answers.js";
import { sheetBody, sheetPath } from "../model/requests.js";
import { hasCountsOf, ROCKET } from "../model/sheet.js";
import { useScore } from "../use-score.js";
import { listed, t } from "../words/index.js";
import { names } from "./sum.js";

/** `score` is that of the sheet as it stands. */
export function Leavers({ sheet, score, leavers }) {
  const stayers = sheet.players.filter((player) => !leavers.includes(player));
  const isShared = sheet.game === ROCKET && stayers.length > 0;
  const body = isShared ? sheetBody({ ...sheet, players: stayers }) : null;
  const without = useScore(sheetPath(sheet.game), body);
  const who = names(leavers.filter((each) => hasCountsOf(sheet, each)).map(({ name }) => name));
  return html`
    <p class="notice warning" role="alert">
      ${t("counts_leave", { who })} ${isShared && effect(stayers, score, without)}
    </p>
  `;
}

function effect(stayers, ...scores) {
  if (scores.some(({ answer, pending }) => !answer || pending)) return t("payouts_may_change");
  const changesIn = (counts) =>
    stayers.flatMap(({ name }) => {
      const paid = ({ answer }) => amount(paidTo(name, answer.payouts.filter(counts)));
      const [before, after] = scores.map(paid);
      const who = html`<bdi>${name}</bdi>`;
      return before === after ? [] : [t("from_to", { who, before, after })];
    });
  const earlier = changesIn((payout) => !isFinal(payout));
  return [
    earlier.length ? t("payouts_change", { changes: listed(earlier) }) : t("payouts_stay"),
    changesIn(isFinal).length > 0 && ` ${t("prizes_change")}`,
  ];
}
