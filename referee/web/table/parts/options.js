// The four points on which tables differ.

import { html } from "../../common/ui.js";
import { amountIn, inThousands } from "../amounts.js";
import { DEFAULT_OPTIONS } from "../model/sheet.js";
import { edit } from "../store.js";
import { did } from "../what.js";
import { t } from "../words/index.js";

const FLAGS = ["tokens_second_prize", "unconnected_tokens_score", "same_line_twice"];
const ROUNDINGS = [1000, 500, 1];

const setOnSheet = (name, value) =>
  edit(did("changed", [["options"], [name]]), (sheet) => (sheet.options[name] = value));

export const changedOptions = (options) =>
  Object.keys(DEFAULT_OPTIONS).filter((name) => options[name] !== DEFAULT_OPTIONS[name]);

/** Those of the open sheet, unless a form gives its own `set` and unit. */
export function Options({ options, set = setOnSheet, thousands = inThousands() }) {
  const rounding = (unit) => t(`rounding_${unit}`, { amount: amountIn(thousands, unit) });
  const change = (name) =>
    name === "rounding"
      ? `${t(name)}: ${rounding(options[name]).toLowerCase()}`
      : t(`${name}_changed`);
  const changes = changedOptions(options).map(change);
  return html`
    <details class="card">
      <summary>
        ${t("options")}${" "}
        <small class="muted">${t(changes.length ? "not_as_printed" : "as_printed")}</small>
        ${changes.map((words) => html`<small class="changed-rule">${words}</small>`)}
      </summary>
      ${set === setOnSheet && html`<p class="muted">${t("options_hint")}</p>`}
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
            ${rounding(unit)}
          </label>
        `)}
      </fieldset>
    </details>
  `;
}
