import { html } from "../../../common/ui.js";
import { fold } from "../../names.js";
import { Label } from "../../stage/label.js";
import { groundOf } from "./ground.js";

const pointsOf = (ring) => ring.map((field) => field.point);

function Claim({ claim, data, lens, onPhoto }) {
  // On a photo, the sign leaves the printed number in sight.
  const aside = onPhoto ? "translate(0 -36) scale(0.55)" : "";
  return html`
    <g class="claim" data-claim=${claim.id} data-whole=${Boolean(data.whole_team)}
      transform=${lens.sign(claim.point)}>
      <g transform="scale(${Math.min(1, claim.radius)}) ${aside}">
        <circle r="36" />
        <${Label} y=${-19} size=${15} room=${46} text=${claim.id} />
        <${Label} y=${9} size=${36} room=${56} text=${String(data.nuggets)} />
      </g>
    </g>
  `;
}

export function Drawing({ draft, lens }) {
  const { board, photo, sketch } = draft;
  const { fields, claims } = groundOf(draft);
  const starts = new Set(board.starts.map(fold));
  return html`
    <g class="rings">
      ${claims.map(({ ring }) => html`<path d=${lens.outline(pointsOf(ring))} />`)}
    </g>
    ${claims.map((claim) => html`
      <${Claim} claim=${claim} data=${board.claims[claim.index]} lens=${lens} onPhoto=${photo} />
    `)}
    <g class="fields">
      ${fields.map(({ id, point }) => html`
        <circle r="13" data-field=${id} data-start=${starts.has(fold(id))}
          transform=${lens.sign(point)} />
      `)}
    </g>
    ${sketch.length > 0 && html`
      <g class="sketch">
        <path d=${lens.line(sketch)} />
        ${sketch.map((point, at) => html`
          <circle r=${at ? 11 : 16} transform=${lens.sign(point)} />
        `)}
      </g>
    `}
  `;
}
