// The screen is in the address, as #merger or #final/goods, so that Back and a reload work.

export const route = () => location.hash.slice(1).split("/");

export function go(path) {
  history.pushState(null, "", `#${path}`);
  // At once, so that no screen is drawn for a state that has moved on.
  dispatchEvent(new Event("hashchange"));
}

// The second half of a double tap would land on whatever the next screen has under the thumb.
let tappedOn = location.hash;
function dropStrayTap(event) {
  if (event.detail > 1 && tappedOn !== location.hash) {
    event.preventDefault();
    event.stopPropagation();
  }
  tappedOn = location.hash;
}
addEventListener("click", dropStrayTap, { capture: true });
