// From a trail over the stage to what it does: `{changes, selected, notice}`, each optional.

import { latticeOf, lensOf, openCells, withPinAt, withPinOn } from "../geometry/grid.js";
import { cheapest, distance, filledIn, minus, plus } from "../geometry/points.js";
import { t } from "../words/index.js";

const HANDLE_PIXELS = 28;

export function cellsInSight(game, draft) {
  return openCells(draft.grid, game.points(draft).map(latticeOf(draft.grid).cellAt));
}

/** Works with one of the game's tools, as far as the grid is drawn. */
export function toolHand(game, draft, tool, brush) {
  const lens = lensOf(draft.grid);
  const open = new Set(cellsInSight(game, draft).map(String));
  const isOpen = (point) =>
    open.has(String(latticeOf(draft.grid).cellAt(point))) || game.spotAt(draft, point)?.selected;
  return {
    stride: tool.stride,
    drags: (start) => tool.drags(draft, lens.toGrid(start)),
    grabsOther(start, selected) {
      const under = game.spotAt(draft, lens.toGrid(start))?.selected;
      return tool.moves && (under?.list !== selected?.list || under?.index !== selected?.index);
    },
    resultOf(trail) {
      const path = filledIn(trail.map(lens.toGrid).filter(lens.shows), 0.3).filter(isOpen);
      return path.length > 0 ? tool.apply(draft, path, brush) : {};
    },
  };
}

/** Drags the grid's corners. A tap elsewhere brings a corner to that cell. */
export function fittingHand({ grid }) {
  function pinAt(point, scale) {
    const away = (pin) => distance(pin.stage, point) * scale;
    return grid.pins.indexOf(cheapest(grid.pins, away, HANDLE_PIXELS));
  }

  function dragged(index, trail) {
    const grip = minus(grid.pins[index].stage, trail[0]);
    // The last point at which the grid did not fold over.
    for (const point of [...trail].reverse()) {
      const next = withPinAt(grid, index, plus(point, grip));
      if (next) return { changes: { grid: next } };
    }
    return {};
  }

  function tapped(point) {
    const cell = latticeOf(grid).cellAt(lensOf(grid).toGrid(point));
    if (!openCells(grid, []).map(String).includes(String(cell))) return {};
    const next = withPinOn(grid, cell);
    return next ? { changes: { grid: next } } : { notice: t("nearerACorner") };
  }

  return {
    drags: (start, scale) => pinAt(start, scale) >= 0,
    resultOf(trail, scale) {
      const index = pinAt(trail[0], scale);
      if (index < 0) return tapped(trail[0]);
      return trail.length > 1 ? dragged(index, trail) : {};
    },
  };
}
