import { html } from "../../../common/ui.js";
import { cellName } from "../../geometry/lattice.js";
import { fold } from "../../names.js";
import { Label } from "../../stage/label.js";
import { cellOf, cellsIn, HEXES } from "./hexes.js";
import { colourOf, lineFrom } from "./places.js";

// The picture's signs: a girder, a shirt, a tankard and a boot.
const SIGNS = new Map(
  Object.entries({
    steel: "M-5-5.5H5v2.6H1.5v5.8H5v2.6H-5V2.9h3.5v-5.8H-5Z",
    textiles: "M-2.5-5.5Q0-3 2.5-5.5L7-2.5 5.2.3 3.5-.6V5.5h-7V-.6L-5.2.3-7-2.5Z",
    brewing: "M-5-5h7.5v2H6.5v6.5H2.5v2H-5ZM2.5-1.4v3.3h2.4v-3.3Z",
    leather: "M-4.5-6h5v6L5 1.8Q6 2.3 6 5H-4.5Z",
  }),
);

/** A disc of radius 9.5. */
export function Token({ good, ...props }) {
  const id = fold(good);
  return html`
    <g class="token" data-good=${id} ...${props}>
      <circle r="9.5" /><path d=${SIGNS.get(id)} />
    </g>
  `;
}

function Tokens({ goods }) {
  const step = Math.min(19, 44 / (goods.length - 1));
  return goods.map((good, at) => {
    const x = (at - (goods.length - 1) / 2) * step;
    return html`<${Token} good=${good} transform="translate(${x} 14)" />`;
  });
}

function Place({ board, place, lens, isSelected }) {
  const cell = cellOf(place.hex);
  if (!cell) return null;
  const line = place.kind === "start" && board.lines[lineFrom(board, place)];
  return html`
    <g class="place" data-place=${place.id} data-kind=${place.kind} data-selected=${isSelected}>
      <path class="ground" d=${lens.outline(HEXES.rimOf(cell))} />
      <g class="signs" transform=${lens.sign(HEXES.centre(cell))}>
        <${Label} y=${-7} size=${13} room=${76} text=${place.name} />
        <${Tokens} goods=${place.tokens ?? []} />
        ${place.kind === "town" && html`<circle class="wheel" cy="15" r="8" />`}
        ${line && html`
          <rect class="plate" x="-23" y="5" width="46" height="19" rx="5"
            fill=${colourOf(line) ?? "#fff"} />
          <${Label} y=${15} size=${12} room=${40} text=${line.id.toUpperCase()} />
        `}
      </g>
    </g>
  `;
}

export function Drawing({ draft: { board }, lens, selected }) {
  const cells = cellsIn(board);
  return html`
    <g class="hexes">
      ${cells.map((cell) => html`
        <path data-hex=${cellName(cell)} d=${lens.outline(HEXES.rimOf(cell))} />
      `)}
    </g>
    <g class="hex-names">
      ${cells.map((cell) => html`
        <text y="-23" transform=${lens.sign(HEXES.centre(cell))}>${cellName(cell)}</text>
      `)}
    </g>
    ${board.places.map((place, index) => html`
      <${Place} board=${board} place=${place} lens=${lens}
        isSelected=${selected?.index === index} />
    `)}
  `;
}
