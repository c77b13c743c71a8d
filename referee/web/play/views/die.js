import { html } from "../../common/ui.js";

// For each face, where its pips are in a square of nine.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

export function Die({ shows, label }) {
  return html`
    <svg class="die" viewBox="0 0 36 36" role="img" aria-label=${label}>
      <rect x="1" y="1" width="34" height="34" rx="7" />
      ${[...PIPS[shows]].map((at) => html`
        <circle cx=${10 + 8 * (at % 3)} cy=${10 + 8 * Math.floor(at / 3)} r="3.2" />
      `)}
    </svg>
  `;
}
