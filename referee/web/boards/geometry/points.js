// A point is [x, y], with y downwards.

export const plus = ([x, y], [dx, dy]) => [x + dx, y + dy];
export const minus = ([x, y], [dx, dy]) => [x - dx, y - dy];
export const times = ([x, y], factor) => [x * factor, y * factor];
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
export const middle = (points) => times(points.reduce(plus), 1 / points.length);
export const between = (least, value, most) => Math.max(least, Math.min(value, most));
export const last = (items) => items[items.length - 1];

/** Turned clockwise round the origin, by a number of quarters. */
export function turned([x, y], quarters) {
  return quarters % 4 === 0 ? [x, y] : turned([-y, x], quarters - 1);
}

/** The point at this distance from the origin, so many degrees clockwise from straight up. */
export function bearing(radius, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

/** Twice a triangle's area: positive if its corners go clockwise. */
export function clockwiseArea(a, b, c) {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

/** The top left and the bottom right of the box round some points. */
export function bounds(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  return [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
}

/** The item with the least `cost`, if that is below `limit`. */
export function cheapest(items, cost, limit = Infinity) {
  let best;
  for (const item of items) {
    const price = cost(item);
    if (price < limit) [best, limit] = [item, price];
  }
  return best;
}

export function distanceToSegment(point, from, to) {
  const [along, offset] = [minus(to, from), minus(point, from)];
  const share = (offset[0] * along[0] + offset[1] * along[1]) / distance(from, to) ** 2 || 0;
  return distance(offset, times(along, between(0, share, 1)));
}

/** A path with points added, so that a quick hand skips nothing. */
export function filledIn(path, step) {
  return path.flatMap((point, index) => {
    const from = path[index - 1] ?? point;
    const count = between(1, Math.ceil(distance(from, point) / step), 500);
    const stride = times(minus(point, from), 1 / count);
    return Array.from({ length: count }, (_, taken) => plus(from, times(stride, taken + 1)));
  });
}
