// Marks on the board: the outlines of the layout's spots, which the style sheet dresses.

const SVG = "http://www.w3.org/2000/svg";
const FEW = 8;
const MANY = 40;
const DOT = 0.35;
const AROUND_A_FIELD = 1.45; // A stone is larger than its field.

/** `marks` has a list of spots for each kind of mark. Later kinds lie on top. */
export function drawMarks(picture, layout, marks) {
  for (const [kind, ids] of Object.entries(marks)) {
    const layer = layerFor(picture, kind);
    const listed = JSON.stringify(ids);
    if (layer.dataset.spots === listed) continue; // Or its animation would start again.
    layer.dataset.spots = listed;
    // Marks that lie on top of a picture would hide it, so there many targets are dots. A dot hides
    // a spot's name, so a few are rings.
    const isDot = !picture.pieces && kind === "target" && ids.length > FEW;
    const isCrowd = isDot || ids.length > MANY;
    const spots = ids
      .flatMap((id) => layout.named(id))
      .map((spot) => ({ ...spot, radius: isDot ? DOT * spot.radius : spot.radius }));
    // Every mark has a halo, to stand out on any colour. A crowd of marks needs none.
    const classes = isCrowd ? [`${kind} many`] : [`halo ${kind}-halo`, kind];
    layer.replaceChildren(...classes.flatMap((name) => spots.map((spot) => outline(spot, name))));
  }
}

function layerFor({ board, pieces }, kind) {
  const found = board.querySelector(`.marks[data-kind="${kind}"]`);
  if (found) return found;
  const layer = board.insertBefore(document.createElementNS(SVG, "g"), pieces);
  layer.setAttribute("class", "marks");
  layer.dataset.kind = kind;
  return layer;
}

function outline({ id, kind, x, y, radius }, name) {
  const corner = (_, index) => {
    const angle = (index * Math.PI) / 3;
    return `${x + radius * Math.cos(angle)},${y + radius * Math.sin(angle)}`;
  };
  const attributes =
    kind === "hex"
      ? { points: Array.from({ length: 6 }, corner).join(" ") }
      : { cx: x, cy: y, r: kind === "field" ? radius * AROUND_A_FIELD : radius };
  const shape = document.createElementNS(SVG, kind === "hex" ? "polygon" : "circle");
  for (const [key, value] of Object.entries({ ...attributes, class: name, "data-spot": id })) {
    shape.setAttribute(key, value);
  }
  return shape;
}
