import { html } from "../../common/ui.js";

/** A select with its label. `values` has a value and its words for each option. */
export function Setting({ label, values, value, onChange, ...more }) {
  return html`
    <label class="setting">
      <span>${label}</span>
      <select
        value=${`${value}`} ...${more}
        onChange=${({ target }) => onChange(values[target.selectedIndex][0])}
      >
        ${values.map(([each, words]) => html`<option value=${`${each}`}>${words}</option>`)}
      </select>
    </label>
  `;
}
