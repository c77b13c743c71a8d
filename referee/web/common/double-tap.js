// The second half of a double tap lands on whatever the first has brought under the thumb: the
// next entry's Remove, or a button of the next screen. So it is dropped. A click's `detail` cannot
// tell it, since not every phone counts taps.
//
// A control with `data-repeats`, such as +, is meant to be tapped quickly. Controls with the same
// `data-once` count as one, wherever the second has moved to.

const WITHIN_MS = 400;
const WITHIN_PX = 32;

let first = null;

const kindOf = ({ target }) => target.closest("[data-once]")?.dataset.once;

function isSecond(event) {
  if (!first || event.timeStamp - first.time >= WITHIN_MS) return false;
  const isNear = Math.hypot(event.clientX - first.x, event.clientY - first.y) <= WITHIN_PX;
  return isNear || (first.kind !== undefined && first.kind === kindOf(event));
}

function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

function onClick(event) {
  if (event.detail === 0) return; // From the keyboard, or from the page itself.
  if (isSecond(event)) return drop(event);
  const control = event.target.closest("a, button");
  const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, kind: kindOf(event) };
  first = control && !control.hasAttribute("data-repeats") ? tap : null;
}

export function dropDoubleTaps() {
  addEventListener("click", onClick, true);
  // Or a field under the thumb would take the focus, and bring up the keyboard.
  addEventListener("mousedown", (event) => isSecond(event) && drop(event), true);
  // Or a board under the thumb would be drawn on.
  addEventListener("pointerdown", (event) => isSecond(event) && event.stopPropagation(), true);
  for (const typing of ["keydown", "input"]) addEventListener(typing, () => (first = null), true);
}
