// The four points on which tables differ.

import { html } from "../../common/ui.js";
import { amount } from "../amounts.js";
import { DEFAULT_OPTIONS } from "../model/sheet.js";
import { edit } from "../store.js";
import { did } from "../what.js";
import { t } from "../words/index.js";

const FLAGS = ["tokens_second_prize", "unconnected_tokens_score", "same_line_twice"];
const ROUNDINGS = [1000, 500, 1];

const set = (name, value) =>
  edit(did("changed", [["options"], [name]]), (sheet) => (sheet.options[name] = value));

export function Options({ options }) {
  const printed = Object.entries(DEFAULT_OPTIONS).every(([name, value]) => options[name] === value);
  return html`
    <details class="card">
      <summary>
        ${t("options")} <small class="muted">${t(printed ? "as_printed" : "not_as_printed")}</small>
      </summary>
      <p class="muted">${t("options_hint")}</p>
      ${FLAGS.map((name) => html`
        <label class="choice">
          <input type="checkbox" checked=${options[name]}
            onChange=${(event) => set(name, event.target.checked)} />
          ${t(name)}
        </label>
      `)}
      <fieldset>
        <legend>${t("rounding")}</legend>
        ${ROUNDINGS.map((unit) => html`
          <label class="choice">
            <input type="radio" name="rounding" checked=${options.rounding === unit}
              onChange=${() => set("rounding", unit)} />
            ${t(`rounding_${unit}`, { amount: amount(unit) })}
          </label>
        `)}
      </fieldset>
    </details>
  `;
}
