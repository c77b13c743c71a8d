// The photo, the grid and the board on top of each other, and the bar below them.

import { html, useEffect, useMemo, useRef, useState } from "../../common/ui.js";
import { latticeOf, lensOf } from "../geometry/grid.js";
import { cornersOf } from "../geometry/lattice.js";
import { bounds, distance, last } from "../geometry/points.js";
import { IconButton } from "../views/icon.js";
import { t } from "../words/index.js";
import { useCamera } from "./camera.js";
import { cellsInSight } from "./hands.js";
import { useKeys } from "./keys.js";
import { GridLines, Handles, Marks, placed, Ring } from "./layers.js";
import { usePointers } from "./pointers.js";

const ZOOM_STEP = 1.5;
const MARGIN = 1.2; // In the grid's units: enough to reach the cells beyond the board.

/** The points of the stage that should be in view. */
function sightsOf(game, draft, fitting) {
  const { grid, photo } = draft;
  const lens = lensOf(grid);
  if (fitting) return [[0, 0], [photo.width, photo.height], ...grid.pins.map((pin) => pin.stage)];
  const rims = cornersOf(grid.frame).flatMap(latticeOf(grid).rimOf);
  const [[left, top], [right, bottom]] = bounds([...rims, ...game.points(draft)]);
  const corners = [left - MARGIN, right + MARGIN].flatMap((x) => [
    [x, top - MARGIN],
    [x, bottom + MARGIN],
  ]);
  return [...rims, ...corners].filter(lens.shows).map(lens.toStage);
}

function sceneOf({ photo, grid: { frame, pattern, turns, unit } }, fitting) {
  return String(photo ? [photo.id, fitting] : [frame.columns, frame.rows, pattern, turns, unit]);
}

/** What is under the pointer or the cursor, and what the referee says of it. */
function Caption({ game, draft, point, findings, notice, byKeyboard }) {
  const here = point && lensOf(draft.grid).toGrid(point);
  const said = findings.filter(
    ({ spot }) => here && spot && distance(spot.point, here) < spot.radius,
  );
  const name = byKeyboard && here && game.spotAt(draft, here)?.label;
  return html`
    <div class="caption" role="status">
      ${notice && html`<p class="notice">${notice}</p>`}
      ${name && html`<p class="notice"><bdi>${name}</bdi></p>`}
      ${said.slice(0, 2).map(({ kind, text }) => html`
        <p class="notice ${kind === "fault" ? "error" : "warning"}">${text}</p>
      `)}
    </div>
  `;
}

/**
 * `hand` turns trails into results, which go to `act`. `sought` is a finding's spot to bring into
 * view, and the `children` stand in the bar.
 */
export function Stage(props) {
  const { game, draft, address, fitting, hand, act, findings, notice, sought, children } = props;
  const frame = useRef();
  const [preview, setPreview] = useState(null);
  const [point, setPoint] = useState(null);
  const [veil, setVeil] = useState(50);
  const scene = sceneOf(draft, fitting);
  const camera = useCamera(frame, scene, () => sightsOf(game, draft, fitting));

  const gestures = {
    isFine: fitting,
    drags(start, by) {
      // A finger moves only what is selected, so that a swipe over anything else pans.
      const pans = by === "touch" && hand.grabsOther?.(start, props.selected);
      return !pans && hand.drags(start, camera.scale);
    },
    preview: (trail) => setPreview(trail && hand.resultOf(trail, camera.scale)),
    finish(trail, by) {
      if (by !== "keyboard") keys.rest(last(trail));
      act(hand.resultOf(trail, camera.scale), by);
    },
    point: setPoint,
  };
  const pointers = usePointers(frame, camera, gestures);
  const keys = useKeys(draft.grid, camera, gestures, hand.stride);

  useEffect(() => keys.rest(null), [scene]);
  useEffect(() => {
    if (!sought) return;
    const target = lensOf(draft.grid).toStage(sought.point);
    camera.reveal(target);
    setPoint(target);
  }, [sought]);

  const selected = preview ? preview.selected : props.selected;
  const { board, grid, sketch, photo } = { ...draft, ...preview?.changes };
  const shown = useMemo(() => ({ ...draft, board, grid, sketch }), [draft, board, grid, sketch]);
  // The same elements again, so that panning and zooming draw nothing anew.
  const drawing = useMemo(() => {
    const lens = lensOf(grid);
    const chosen = selected ? game.spotOf(shown, [selected.list, selected.index]) : sought;
    return html`
      <g>
        <${GridLines} grid=${grid} cells=${cellsInSight(game, shown)} lens=${lens} />
        <${game.Drawing} draft=${shown} lens=${lens} selected=${selected} />
        <${Ring} spot=${chosen} lens=${lens} />
        <${Marks} findings=${fitting ? [] : findings} lens=${lens} />
      </g>
    `;
  }, [shown, selected, sought, findings, fitting]);

  const look = fitting ? "fitting" : address ? "tracing" : "plain";
  return html`
    <section class="stage" aria-label=${t("board")}>
      <div class="frame ${look}" ref=${frame} tabindex="0" role="application"
        aria-label=${t("stage")} aria-describedby="keys" ...${pointers} ...${keys.handlers}>
        <svg viewBox=${camera.viewBox} aria-hidden="true">
          ${address && html`
            <image href=${address} width=${photo.width} height=${photo.height}
              opacity=${Math.min(1, 2 - veil / 50)} />
          `}
          <g opacity=${address ? Math.min(1, veil / 50) : 1}>${drawing}</g>
        </svg>
        ${fitting && html`
          <${Handles} grid=${grid} camera=${camera} onNudge=${props.onNudge} />
        `}
        ${keys.cursor && html`<i class="cursor" style=${placed(camera, keys.cursor)} />`}
      </div>
      <${Caption} game=${game} draft=${shown} point=${fitting ? null : point} findings=${findings}
        notice=${notice} byKeyboard=${Boolean(keys.cursor)} />
      <div class="bar">
        ${children}
        ${address && html`
          <label class="veil" title=${t("veil")}>
            <span aria-hidden="true">${t("photo")}</span>
            <input type="range" aria-label=${t("veil")} step="10" value=${veil}
              onInput=${({ target }) => setVeil(Number(target.value))} />
            <span aria-hidden="true">${t("drawing")}</span>
          </label>
        `}
        <${IconButton} name="zoomOut" onClick=${() => camera.zoom(1 / ZOOM_STEP)} />
        <${IconButton} name="zoomIn" onClick=${() => camera.zoom(ZOOM_STEP)} />
        <${IconButton} name="showAll" onClick=${camera.goHome} />
      </div>
    </section>
  `;
}
