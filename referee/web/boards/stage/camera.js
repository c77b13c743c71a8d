// Which part of the stage is in view. Screen points count from the frame's top left.

import { useLayoutEffect, useMemo, useState } from "../../common/ui.js";
import { between, bounds, middle, minus, plus, times } from "../geometry/points.js";

const PADDING = 12;
const [LEAST_ZOOM, MOST_ZOOM] = [0.4, 30];

function useSize(frame) {
  const [size, setSize] = useState([1, 1]);
  useLayoutEffect(() => {
    const measure = () => setSize([frame.current.clientWidth, frame.current.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(frame.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

/** It shows all the `sights()` at first, and again whenever `scene` changes. */
export function useCamera(frame, scene, sights) {
  const size = useSize(frame);
  const [homecomings, setHomecomings] = useState(0);
  const box = useMemo(() => bounds(sights()), [scene, homecomings]);
  const [chosen, setChosen] = useState(null);

  const spans = minus(box[1], box[0]);
  const fits = size.map((side, axis) => Math.max(1, side - 2 * PADDING) / spans[axis]);
  const home = { box, centre: middle(box), scale: Math.min(...fits) };
  const current = (view) => (view?.box === box ? view : home);
  const change = (how) => setChosen((view) => ({ ...current(view), ...how(current(view)) }));
  const { centre, scale } = current(chosen);
  const half = times(size, 0.5);

  const camera = {
    scale,
    viewBox: [...minus(centre, times(half, 1 / scale)), ...times(size, 1 / scale)].join(" "),
    toStage: (point) => plus(centre, times(minus(point, half), 1 / scale)),
    toScreen: (point) => plus(half, times(minus(point, centre), scale)),
    goHome: () => setHomecomings((count) => count + 1),
    pan: (by) => change((view) => ({ centre: minus(view.centre, times(by, 1 / view.scale)) })),
    /** What is at this point of the screen stays there. */
    zoom: (factor, point = half) =>
      change((view) => {
        const next = between(LEAST_ZOOM * home.scale, view.scale * factor, MOST_ZOOM * home.scale);
        const shift = times(minus(point, half), 1 / view.scale - 1 / next);
        return { scale: next, centre: plus(view.centre, shift) };
      }),
    reveal(point) {
      const inView = camera.toScreen(point).every((at, axis) => at > 0 && at < size[axis]);
      if (!inView) change(() => ({ centre: point }));
    },
  };
  return camera;
}
