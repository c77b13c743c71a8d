// The final count's steps for cash, goods and passengers.

import { html } from "../../common/ui.js";
import { amount } from "../amounts.js";
import { isFinal, paidTo, warningsAt } from "../answers.js";
import { moneyOf, readNumber } from "../model/numbers.js";
import { sheetBody } from "../model/requests.js";
import { GOODS, newFinal } from "../model/sheet.js";
import { Holdings } from "../parts/counts.js";
import { focusHeading } from "../parts/screen.js";
import { Stepper } from "../parts/stepper.js";
import { Sum } from "../parts/sum.js";
import { edit } from "../store.js";
import { did, playerOf } from "../what.js";
import { t } from "../words/index.js";

export const ROW = 7; // As many numbers as a thumb can tell apart across a phone.

export function editFinal(what, change) {
  edit(what, (sheet) => {
    change((sheet.final ??= newFinal()));
    // With nothing left in it, the game is not over after all.
    if (JSON.stringify(sheet.final) === JSON.stringify(newFinal())) sheet.final = null;
  });
}

/** An `onChange` for the column that `pick` finds in the final count. `thing` names it. */
export const counting = (thing, pick) => (player, text) =>
  editFinal(did("changed", [...thing, playerOf(player)]), (final) => {
    pick(final)[player.id] = text;
  });

/** Everyone's `field` (the end of its pointer), and the sum that it leads to. */
export function Contest({ sheet, answer, field, payout, ...props }) {
  return html`
    <div class="contest">
      <${Holdings} players=${sheet.players} payout=${payout} choices=${ROW} ...${props}
        warningsFor=${(seat) => warningsAt(answer, `/final/players/${seat}/${field}`)} />
      <div aria-live="polite">
        ${payout?.awards.length > 0 && html`<${Sum} payout=${payout} />`}
      </div>
    </div>
  `;
}

/** The entries' payouts. An earlier answer will do, even offline, if it was for these entries. */
function entryPayouts(sheet, last) {
  if (!sheet.entries.length) return [];
  const signature = ({ options, entries }) => JSON.stringify([options, entries]);
  const holds = last && signature(last.body) === signature(sheetBody(sheet));
  return holds ? last.answer.payouts.filter((payout) => !isFinal(payout)) : null;
}

export function Cash({ sheet, score: { answer, last } }) {
  const earlier = entryPayouts(sheet, last);
  const { players, entries, final, options } = sheet;
  const hasEntries = entries.length > 0;
  const bounds = moneyOf(sheet);
  const row = ({ id, name }, seat) => {
    const text = final.money[id] ?? "";
    const paid = earlier && paidTo(name, earlier);
    // Only an amount of the player's own is kept. The sheet's goes on following the sheet.
    const change = (typed) =>
      editFinal(did("changed", [["cash"], playerOf({ name })]), ({ money }) => {
        if (!typed.trim() || readNumber(typed, bounds).value === paid) delete money[id];
        else money[id] = typed;
      });
    const follow = () => {
      focusHeading();
      change("");
    };
    const source = text.trim() ? "counted" : paid === null ? "sheet_unknown" : "from_sheet";
    return html`
      <${Stepper} key=${id} label=${name} name="${name}: ${t("cash")}" text=${text} blank=${paid}
        among=${players.map((each) => each.name)}
        note=${hasEntries && t(source)} bounds=${bounds} onChange=${change}
        step=${options.rounding === 1000 ? 1000 : 500}
        warnings=${warningsAt(answer, `/final/players/${seat}/money`)}>
        ${hasEntries && source === "counted" && html`
          <button class="quiet below" onClick=${follow}>
            ${paid === null ? t("follow_sheet") : t("use_sheet", { amount: amount(paid) })}
          </button>
        `}
      <//>
    `;
  };
  return html`
    <p>${t(hasEntries ? "cash_hint" : "cash_hint_empty")}</p>
    <div class="card">
      <fieldset>
        <legend>${t(sheet.inThousands ? "cash_in_thousands" : "cash")}</legend>
        ${players.map(row)}
      </fieldset>
    </div>
  `;
}

const tokensPayout = (answer, subject) =>
  answer?.payouts.find((each) => each.reason === "final_tokens" && each.subject === subject);

export function Goods({ sheet, score: { answer } }) {
  const reminder = sheet.options.unconnected_tokens_score ? "set_none_aside" : "set_aside";
  return html`
    <p class="notice">${t(reminder)}</p>
    <div class="pair">
      ${GOODS.map((good) => html`
        <div class="card">
          <${Contest} sheet=${sheet} answer=${answer} title=${t(good)} field="tokens/${good}"
            column=${sheet.final.tokens[good]} payout=${tokensPayout(answer, good)}
            onChange=${counting([[good]], ({ tokens }) => tokens[good])} />
        </div>
      `)}
    </div>
  `;
}

export const Passengers = ({ sheet, score: { answer } }) => html`
  <div class="card">
    <${Contest} sheet=${sheet} answer=${answer} title=${t("passengers")} field="passengers"
      column=${sheet.final.passengers} payout=${tokensPayout(answer, "passengers")}
      onChange=${counting([["passengers"]], ({ passengers }) => passengers)} />
  </div>
`;
