// Marks on the board: copies of the spots' outlines, which the style sheet dresses.

const SVG = "http://www.w3.org/2000/svg";
const MANY = 40;

/** `marks` has a list of spots for each kind of mark. Later kinds lie on top. */
export function drawMarks({ board, spots }, marks) {
  for (const [kind, list] of Object.entries(marks)) {
    const layer = layerFor(board, kind);
    if (layer.dataset.spots === list.join()) continue; // Or its animation would start again.
    layer.dataset.spots = list.join();
    const shapes = list.map((spot) => spots.get(spot)).filter(Boolean);
    // Every mark has a halo, to stand out on any colour. A crowd of marks needs none.
    const classes = list.length > MANY ? [`${kind} many`] : [`halo ${kind}-halo`, kind];
    layer.replaceChildren(...classes.flatMap((name) => shapes.map((s) => outline(s, name))));
  }
}

function layerFor(board, kind) {
  const found = board.querySelector(`.marks[data-kind="${kind}"]`);
  if (found) return found;
  const layer = board.appendChild(document.createElementNS(SVG, "g"));
  layer.setAttribute("class", "marks");
  layer.dataset.kind = kind;
  return layer;
}

function outline(shape, name) {
  const copy = document.createElementNS(SVG, shape.localName);
  for (const attribute of ["d", "cx", "cy", "r"].filter((each) => shape.hasAttribute(each))) {
    copy.setAttribute(attribute, shape.getAttribute(attribute));
  }
  copy.setAttribute("class", name);
  return copy;
}
