// Marks on the board: copies of the spots' outlines, which the style sheet dresses.

const SVG = "http://www.w3.org/2000/svg";
const MANY = 40;

/** `marks` has a list of spots for each kind of mark. Later kinds lie on top. */
export function drawMarks({ board, spots }, marks) {
  const layer = document.createElementNS(SVG, "g");
  layer.setAttribute("class", "marks");
  for (const [kind, list] of Object.entries(marks)) {
    // Every mark has a halo, to stand out on any colour. A crowd of marks needs none.
    const classes = list.length > MANY ? [`${kind} many`] : [`halo ${kind}-halo`, kind];
    for (const name of classes) {
      for (const spot of list.filter((each) => spots.has(each))) {
        layer.append(outline(spots.get(spot), name));
      }
    }
  }
  board.querySelector(".marks")?.remove();
  board.append(layer);
}

function outline(shape, name) {
  const copy = document.createElementNS(SVG, shape.localName);
  for (const attribute of ["d", "cx", "cy", "r"].filter((each) => shape.hasAttribute(each))) {
    copy.setAttribute(attribute, shape.getAttribute(attribute));
  }
  copy.setAttribute("class", name);
  return copy;
}
