// Keeping input steady while the page changes under it.

import { useLayoutEffect, useRef } from "../../common/ui.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

/**
 * Handlers for the game's root element. Within `[data-moves]`, the second half of a double tap
 * and a held key are dropped, or they would make the next player's move too. When a button that
 * had the focus has gone, the focus goes to its section's `[data-home]` and not to the page's top.
 */
export function useSteadyInput() {
  const [last, section] = [useRef(null), useRef(null)];

  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    section.current?.querySelector("[data-home]")?.focus({ preventScroll: true });
  });

  return {
    onClickCapture(event) {
      section.current = event.target.closest("[data-moves]");
      if (!section.current || event.detail === 0) return; // A key's click has no detail.
      if (event.target.closest("[data-repeats]")) return; // Two taps there mean two of a thing.
      const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY };
      const { at, x, y } = last.current ?? {};
      const isNear = Math.hypot(tap.x - x, tap.y - y) < DOUBLE_TAP_PIXELS;
      if (isNear && Math.abs(tap.at - at) < DOUBLE_TAP_MS) event.stopPropagation();
      else last.current = tap;
    },
    onKeyDownCapture(event) {
      const isHeld = event.repeat && event.key === "Enter";
      if (isHeld && event.target.closest("[data-moves]")) event.preventDefault();
    },
  };
}
