// A payout in words, from its fields. The amounts are the referee's.

import { html } from "../../common/ui.js";
import { amount } from "../amounts.js";
import { listed, t } from "../words/index.js";

const HELD = {
  city: "n_tokens",
  town: "n_stations",
  merger: "n_shares",
  final_tokens: "n_tokens",
  final_stations: "n_stations",
  final_shares: "n_shares",
};

export const names = (players) => listed(players.map((name) => html`<bdi>${name}</bdi>`));

export function holding({ reason, subject }, n) {
  const isPassengers = reason === "final_tokens" && subject === "passengers";
  return t(isPassengers ? "n_passengers" : HELD[reason], { n });
}

export function Sum({ payout, withPrizes }) {
  const { awards, first_prize: first, second_prize: second } = payout;
  const prizes = { first: amount(first), second: amount(second) };
  const places = [1, 2].map((place) => awards.filter((award) => award.place === place));
  return html`
    <div class="sum scored">
      ${withPrizes && html`
        <p class="muted">${t(second ? "prizes" : "only_prize", prizes)}</p>
      `}
      ${places.map((tied) => tied.length > 0 && html`<p>${sentence(payout, tied)}</p>`)}
      ${awards.length === 0 && html`<p>${t("nobody")}</p>`}
    </div>
  `;
}

function sentence(payout, tied) {
  const [award] = tied;
  return t(`${award.shared_by > 1 ? "tied" : "alone"}_${award.place}`, {
    who: names(tied.map((each) => each.player)),
    held: holding(payout, award.holding),
    sum: arithmetic(payout, award),
  });
}

function arithmetic({ first_prize: first, second_prize: second }, award) {
  const { place, pot, shared_by: sharers } = award;
  const both = place === 1 && pot !== first;
  const whole = both ? `(${amount(first)}\u00a0+\u00a0${amount(second)})` : amount(pot);
  const division = sharers > 1 ? `${whole}\u00a0/\u00a0${sharers} = ` : "";
  const paid = html`<b>${amount(award.amount)}</b>`;
  if (award.amount * sharers === pot) return [division, paid];
  const exact = amount(Math.round((pot / sharers) * 100) / 100);
  return t("rounded", { exact: division + exact, amount: paid });
}

/** Why there is no answer to show. */
export function NoResult({ score }) {
  const why = score.error ? "no_result" : score.pending ? "working" : "unreadable";
  return html`<p class="muted">${t(why)}</p>`;
}
