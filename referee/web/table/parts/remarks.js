import { html } from "../../common/ui.js";
import { Icon } from "./icon.js";

/** What stands beside a field: a `fault` stops the scoring, and `warnings` do not. */
export const Remarks = ({ id, fault, warnings = [] }) => html`
  <div id=${id} class="remarks" aria-live="polite">
    ${fault && html`<p class="notice error">${fault}</p>`}
    ${warnings.map((text) => html`
      <p class="notice warning scored"><${Icon} name="warning" /><span>${text}</span></p>
    `)}
  </div>
`;

/** Enter moves on to the next field, which on a phone keeps the keyboard open. */
export function nextFieldOnEnter(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const all = [...document.querySelectorAll("main input[type=text], .actions .primary")];
  const shown = all.filter((each) => !each.closest("details:not([open])"));
  shown[shown.indexOf(event.target) + 1]?.focus();
}
