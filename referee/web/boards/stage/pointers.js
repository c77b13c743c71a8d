// Mouse, pen and fingers. One of them works with the tool, where that drags, and else pans.
// Two fingers pan and zoom, and so do the other buttons and the wheel.

import { useEffect, useRef } from "../../common/ui.js";
import { between, distance, middle, minus } from "../geometry/points.js";

const TAP_PIXELS = { mouse: 4, pen: 6, touch: 9 };
const SLIP_PIXELS = 20; // A finger that strays no further on a drawing has only tapped.

/**
 * Gives the frame's event handlers. A trail is a list of points of the stage, and a tap's has one.
 * `hand` has `drags(point, by)`, `preview(trail or null)`, `finish(trail, by)`, `point(point)`, and
 * `isFine` if even the smallest drag is meant.
 */
export function usePointers(frame, camera, hand) {
  const state = useRef({ down: new Map(), gesture: null }).current;
  const { down } = state;

  function onScreen({ clientX, clientY }) {
    const { x, y } = frame.current.getBoundingClientRect();
    return [clientX - x, clientY - y];
  }

  function abandon() {
    state.gesture = null;
    hand.preview(null);
  }

  function onPointerDown(event) {
    const at = onScreen(event);
    frame.current.setPointerCapture(event.pointerId);
    down.set(event.pointerId, at);
    if (down.size > 1 || event.button !== 0) return abandon();
    const start = camera.toStage(at);
    const by = event.pointerType;
    const drags = hand.drags(start, by);
    const slack = by === "touch" && drags && !hand.isFine ? SLIP_PIXELS : (TAP_PIXELS[by] ?? 6);
    state.gesture = { from: at, trail: [start], drags, slack, moved: false };
    hand.point(start);
  }

  function onPointerMove(event) {
    const at = onScreen(event);
    const { gesture } = state;
    if (!down.has(event.pointerId)) return hand.point(camera.toStage(at));
    if (gesture) gesture.moved ||= distance(at, gesture.from) > gesture.slack;
    if (gesture && !gesture.moved) return;
    const before = [...down.values()];
    const after = [...down.set(event.pointerId, at).values()];
    if (gesture?.drags) {
      gesture.trail = [...gesture.trail, camera.toStage(at)];
      hand.preview(gesture.trail);
    } else {
      camera.pan(minus(middle(after), middle(before)));
      const spread = after.length === 2 && distance(...after) / distance(...before);
      if (spread && Number.isFinite(spread)) camera.zoom(spread, middle(after));
    }
  }

  function onPointerUp(event) {
    const { gesture } = state;
    down.delete(event.pointerId);
    abandon();
    if (gesture && (gesture.drags || !gesture.moved)) hand.finish(gesture.trail, event.pointerType);
  }

  function onPointerCancel(event) {
    down.delete(event.pointerId);
    abandon();
  }

  function onWheel(event) {
    event.preventDefault();
    const pixels =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
    // A touchpad's pinch comes with ctrlKey, in small steps.
    const amount = between(-0.3, pixels / (event.ctrlKey ? 100 : 400), 0.3);
    camera.zoom(Math.exp(-amount), onScreen(event));
  }

  useEffect(() => {
    const onKey = ({ key }) => key === "Escape" && state.gesture && abandon();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel,
    onPointerLeave: ({ pointerType }) => pointerType === "mouse" && hand.point(null),
    onWheel,
    // Or Chromium takes a quick stroke for a fling, and spends the next tap on stopping that.
    onTouchMove: (event) => event.preventDefault(),
    onContextMenu: (event) => event.preventDefault(),
  };
}
