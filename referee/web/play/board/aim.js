// What a tap was aimed at. A finger covers several fields of a board that is shown whole.

// In pixels: how far a tap may be off, and the width below which a spot is hard to hit.
const FINGER = { reach: 22, small: 18 };
const MOUSE = { reach: 5, small: 6 };
const ROOMY = 1.55; // What a zoom makes of a small spot, as a multiple of `small`.

/**
 * Gives `{spot}`, where `spot` may be null, or `{zoomBy}` if it is too close to tell. A tap that
 * hits a spot never goes to another. One that hits none may be `redirected` to the nearest `wanted`.
 * `point` is in the layout's units, of which one is `scale` pixels.
 */
export function aim(layout, wanted, point, scale, byFinger) {
  const { reach, small } = byFinger ? FINGER : MOUSE;
  const measured = layout.spots.map(({ id, x, y, radius }) => {
    return { id, width: 2 * radius * scale, away: Math.hypot(x - point.x, y - point.y) * scale };
  });
  const [hit] = measured
    .filter(({ away, width }) => away <= width / 2)
    .sort((one, other) => one.away / one.width - other.away / other.width);
  const near = measured
    .filter((spot) => spot !== hit && wanted.includes(spot.id))
    .filter(({ away, width }) => away <= Math.max(reach, (width + reach) / 2))
    .sort((one, other) => one.away - other.away);
  const hard = near.filter(({ width }) => width < small);
  const isSure = hit && hit.width >= small && (wanted.includes(hit.id) || hit.away < hit.width / 4);
  if (!isSure && hard.length > (hit ? 0 : 1)) {
    return { zoomBy: (ROOMY * small) / Math.min(...hard.map(({ width }) => width)) };
  }
  if (hit) return { spot: hit.id };
  return near.length > 0 ? { spot: near[0].id, redirected: true } : { spot: null };
}
