// What a tap was aimed at. A finger covers several fields of a board that is shown whole.

const REACH = { finger: 22, mouse: 5 };

/**
 * Gives `{spot}`, where `spot` may be null, or `{zoomBy}` if it is too close to tell.
 * `wanted` are the marked spots, to which a near miss is drawn.
 */
export function aim({ spots }, wanted, { clientX, clientY, target }, byFinger) {
  const reach = byFinger ? REACH.finger : REACH.mouse;
  const hit = [...spots].find(([, shape]) => shape === target)?.[0] ?? null;
  const measure = (spot) => {
    const { x, y, width, height } = spots.get(spot).getBoundingClientRect();
    return { spot, width, away: Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) };
  };
  const near = [...new Set(wanted)]
    .filter((spot) => spots.has(spot))
    .map(measure)
    // What is large enough to be hit needs no help, and must not take its neighbours' taps.
    .filter(({ spot, away, width }) => spot === hit || (away <= reach && width < 1.2 * reach))
    .sort((one, other) => one.away - other.away);
  const meant = near.length > 0 ? near : hit ? [measure(hit)] : [];
  if (meant.length === 0) return { spot: null };
  const { width } = meant[0];
  if (near.length > 1 && width < 0.8 * reach) return { zoomBy: (1.25 * reach) / width };
  return { spot: near.some(({ spot }) => spot === hit) ? hit : meant[0].spot };
}
