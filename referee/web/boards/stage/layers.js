// What the stage draws besides the board itself.

import { html } from "../../common/ui.js";
import { latticeOf, withPinAt } from "../geometry/grid.js";
import { cellName, cellsOf } from "../geometry/lattice.js";
import { plus, times } from "../geometry/points.js";
import { t } from "../words/index.js";
import { ARROWS } from "./keys.js";

/** The frame's cells in full, and the others faintly. */
export function GridLines({ grid, cells, lens }) {
  const lines = (some) => some.map((cell) => lens.outline(latticeOf(grid).rimOf(cell))).join("");
  const frame = lines(cellsOf(grid.frame));
  return html`
    <g class="grid">
      <path class="beyond" d=${lines(cells)} />
      <path class="halo" d=${frame} />
      <path d=${frame} />
    </g>
  `;
}

/** A ring round each spot that has a finding, with faults on top. */
export function Marks({ findings, lens }) {
  const marks = findings.filter(({ spot }) => spot).reverse();
  return marks.map(({ kind, spot: { point, radius, label } }) => {
    const reach = 40 * radius;
    return html`
      <g class="mark ${kind}" data-spot=${label} transform=${lens.sign(point)}>
        <circle class="round" r=${reach} />
        <g transform="translate(${0.75 * reach} ${-0.75 * reach})">
          ${kind === "fault" ? html`<circle r="13" />` : html`<path d="M0-16 16 11h-32Z" />`}
          <text y="1">!</text>
        </g>
      </g>
    `;
  });
}

export const Ring = ({ spot, lens }) =>
  spot &&
  html`<circle class="chosen" r=${40 * spot.radius + 8} transform=${lens.sign(spot.point)} />`;

export function placed(camera, point) {
  const [left, top] = camera.toScreen(point);
  return { left: `${left}px`, top: `${top}px` };
}

/** The four corners. The stage drags them, and the arrow keys nudge them. */
export function Handles({ grid, camera, onNudge }) {
  const nameOf = (pin) => cellName(latticeOf(grid).cellAt(pin.grid)) ?? "";
  const nudge = (index) => (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const step = times(ARROWS[event.key], (event.shiftKey ? 10 : 1) / camera.scale);
    const next = withPinAt(grid, index, plus(grid.pins[index].stage, step));
    if (next) onNudge(next, `corner ${index}`);
  };
  return grid.pins.map((pin, index) => html`
    <button class="handle" style=${placed(camera, pin.stage)} onKeyDown=${nudge(index)}
      aria-label=${t("corner", { n: index + 1, cell: nameOf(pin) })}>
      <span aria-hidden="true">${nameOf(pin)}</span>
    </button>
  `,
  );
}
