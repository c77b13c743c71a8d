// The counts that decide a payout.

import { html } from "../../common/ui.js";
import { amountFor } from "../answers.js";
import { PLACES } from "../model/numbers.js";
import { number, t } from "../words/index.js";
import { Stepper } from "./stepper.js";

/** A stepper for each player, with what `payout` gives them. `name` defaults to `title`. */
export function Holdings({ title, name = title, players, column, payout, warningsFor, onChange }) {
  const row = (player, seat) => {
    const amount = amountFor(payout, player.name);
    return html`
      <${Stepper} key=${player.id} label=${player.name} name="${player.name}: ${name}"
        note=${amount > 0 && html`<b class="gain scored">+${number(amount)}</b>`}
        text=${column[player.id]} warnings=${warningsFor(seat)}
        onChange=${(text) => onChange(player.id, text)} />
    `;
  };
  return html`<fieldset><legend>${title}</legend>${players.map(row)}</fieldset>`;
}

export const Places = ({ name = t("places"), ...props }) => html`
  <${Stepper} label=${t("places")} name=${name} bounds=${PLACES}
    note=${html`<small class="muted">${t("places_hint")}</small>`} ...${props} />
`;
