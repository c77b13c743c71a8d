// Choosing a photo, and the size and turn of the grid.

import { OpenButton } from "../../common/open-button.js";
import { html } from "../../common/ui.js";
import { laidOut, latticeOf, reshaped, turnedGrid } from "../geometry/grid.js";
import { MOST_COLUMNS, MOST_ROWS } from "../geometry/lattice.js";
import { readPhoto, turnPhoto } from "../photos.js";
import { t } from "../words/index.js";
import { Checkbox, Choices, NumberField } from "./fields.js";
import { Icon } from "./icon.js";

/** The grid between the same corners of a photo that has been turned, and as upright as it was. */
function onTurnedPhoto(grid, photo, isBlank) {
  const turn = ({ stage: [x, y], ...pin }) => ({ ...pin, stage: [photo.width - y, x] });
  let next = { ...grid, pins: grid.pins.map(turn), turns: (grid.turns + 1) % 4 };
  // What has been traced stays on its spot of the photo.
  if (isBlank) for (let left = 3; left > 0; left -= 1) next = turnedGrid(next, photo, false);
  return next;
}

function Size({ grid, game, reshape }) {
  const { frame, turns } = grid;
  const resize = (changes, run) => reshape({ frame: { ...frame, ...changes } }, run);
  const count = (label, key) => html`
    <${NumberField} key=${label} label=${t(label)} value=${frame[key]} least=${2}
      most=${key === "columns" ? MOST_COLUMNS : MOST_ROWS}
      onChange=${(number, run) => resize({ [key]: number }, run)} />
  `;
  const [across, down] = turns % 2 ? ["rows", "columns"] : ["columns", "rows"];
  return html`
    ${game.patterns.length > 1 && html`
      <${Choices} label=${t("pattern")} value=${grid.pattern}
        options=${game.patterns.map((one) => [one, t(`pattern.${one}`)])}
        onChange=${(pattern) => reshape({ pattern })} />
    `}
    ${count("columns", across)}
    ${count("rows", down)}
    ${latticeOf(grid).staggered && html`
      <${Checkbox} label=${t("stagger")} value=${frame.left % 2}
        onChange=${(other) => resize({ left: frame.left + (other ? 1 : -1) })} />
    `}
  `;
}

export function PhotoPanel({ desk, address, act, onDone }) {
  const { game, draft } = desk;
  const { grid, photo } = draft;
  const isBlank = game.points(draft).length === 0;

  async function take(reading, gridFor) {
    const taken = await reading.catch(() => null);
    if (!taken) return act({ notice: t("notAPhoto") });
    // A second tap, while a large photo was being turned, would turn the grid twice under it.
    if (desk.draft.photo !== photo) return;
    const changes = { photo: taken.photo, grid: gridFor(desk.draft.grid, taken.photo) };
    act({ changes, notice: taken.kept ? null : t("photoNotKept") });
  }

  const choose = (file) => take(readPhoto(desk.id, file), laidOut);
  const turnIt = () =>
    take(turnPhoto(desk.id, photo), (old, next) => onTurnedPhoto(old, next, isBlank));
  const takeAway = () => act({ changes: { photo: null, grid: laidOut(grid) } });
  const reshape = (changes, run) => desk.change({ grid: reshaped(grid, changes, photo) }, run);
  const turnGrid = () => act({ changes: { grid: turnedGrid(grid, photo, isBlank) } });

  return html`
    ${address === null && html`<p class="notice warning">${t("photoLost")}</p>`}
    ${!photo && html`
      <${OpenButton} class="primary" accept="image/*" onFile=${choose}>${t("choosePhoto")}<//>
      <p class="muted">${t("hint.photo")}</p>
    `}
    ${photo && html`<p>${t("hint.fit")}</p>`}
    <${Size} grid=${grid} game=${game} reshape=${reshape} />
    <button onClick=${turnGrid}><${Icon} name="turn" />${t("turnGrid")}</button>
    ${photo && html`<p class="muted">${t("hint.pin")}</p>`}
    <button class=${photo ? "primary" : ""} onClick=${onDone}>
      ${t(photo ? "gridFits" : "noPhoto")}
    </button>
    ${photo && html`
      <div class="row">
        <button disabled=${!address} onClick=${turnIt}>${t("turnPhoto")}</button>
        <${OpenButton} accept="image/*" onFile=${choose}>${t("otherPhoto")}<//>
        <button class="danger" onClick=${takeAway}>${t("removePhoto")}</button>
      </div>
    `}
  `;
}
