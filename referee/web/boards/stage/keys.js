// The same work by keyboard: arrows move a cursor, Enter taps, and arrows with Shift drag.

import { useRef, useState } from "../../common/ui.js";
import { latticeOf, lensOf } from "../geometry/grid.js";
import { plus, turned } from "../geometry/points.js";

export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOMS = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 };

/** A step on the grid, which is `stride` long, or else goes to the next cell. */
function stepped(grid, point, arrow, stride) {
  const [dx, dy] = turned(arrow, 4 - grid.turns);
  const { cellAt, centre } = latticeOf(grid);
  return stride ? plus(point, [dx * stride, dy * stride]) : centre(plus(cellAt(point), [dx, dy]));
}

/**
 * Gives the `cursor`, a point of the stage or null, and the frame's event handlers. `rest(point)`
 * hides the cursor, to go on from that point, or with null from the first cell.
 */
export function useKeys(grid, camera, hand, stride) {
  const [cursor, setCursor] = useState(null);
  const state = useRef({ cursor: null, trail: null }).current;
  const lens = lensOf(grid);
  const firstCell = lens.toStage(latticeOf(grid).centre([grid.frame.left, grid.frame.top]));

  function put(point) {
    state.cursor = point;
    setCursor(point);
    hand.point(point);
    camera.reveal(point);
  }

  function letGo() {
    const { trail } = state;
    state.trail = null;
    hand.preview(null);
    if (trail) hand.finish(trail, "keyboard");
  }

  function move(from, arrow, dragging) {
    const to = stepped(grid, lens.toGrid(from), arrow, stride);
    if (!lens.shows(to)) return;
    put(lens.toStage(to));
    if (dragging && !state.trail && hand.drags(from)) state.trail = [from];
    if (!state.trail) return;
    state.trail = [...state.trail, state.cursor];
    hand.preview(state.trail);
  }

  function onKeyDown(event) {
    const { key, shiftKey, target, currentTarget } = event;
    if (target !== currentTarget || event.ctrlKey || event.metaKey || event.altKey) return;
    const here = state.cursor ?? firstCell;
    if (ARROWS[key]) {
      move(here, ARROWS[key], shiftKey);
    } else if (key === "Enter" || key === " ") {
      put(here);
      hand.finish([here], "keyboard");
    } else if (ZOOMS[key]) {
      camera.zoom(ZOOMS[key], camera.toScreen(here));
    } else {
      return;
    }
    event.preventDefault();
  }

  function onFocus({ target }) {
    if (target.matches(":focus-visible")) put(state.cursor ?? firstCell);
  }

  function onBlur() {
    if (state.trail) letGo();
    setCursor(null);
  }

  function rest(point) {
    state.cursor = point;
    setCursor(null);
  }

  const onKeyUp = ({ key }) => key === "Shift" && state.trail && letGo();
  return { cursor, rest, handlers: { onKeyDown, onKeyUp, onFocus, onBlur } };
}
