// The counts that decide a payout.

import { html } from "../../common/ui.js";
import { amount } from "../amounts.js";
import { amountFor } from "../answers.js";
import { PLACES } from "../model/numbers.js";
import { t } from "../words/index.js";
import { Stepper } from "./stepper.js";

/**
 * A stepper for each player, with what `payout` gives them and their part in a merger's `swaps`.
 * `name` is the `title` for a screen reader. `onChange` gets the player and the text.
 */
export function Holdings(props) {
  const { title, name = title, players, column, payout, swaps, warningsFor, onChange } = props;
  const row = (player, seat) => {
    const gain = amountFor(payout, player.name);
    const swap = swaps?.find((each) => each.player === player.name);
    return html`
      <${Stepper} key=${player.id} label=${player.name} name="${player.name}: ${name}"
        among=${players.map((each) => each.name)}
        badge=${gain > 0 && html`<b class="gain scored">+${amount(gain)}</b>`}
        note=${swap && html`<span class="swap scored">${t("swap", swap)}</span>`}
        text=${column[player.id]} warnings=${warningsFor(seat)} choices=${props.choices}
        onChange=${(text) => onChange(player, text)} />
    `;
  };
  return html`<fieldset><legend>${title}</legend>${players.map(row)}</fieldset>`;
}

export const Places = ({ name = t("places"), ...props }) => html`
  <${Stepper} label=${t("places")} name=${name} bounds=${PLACES}
    note=${t("places_hint")} ...${props} />
`;
