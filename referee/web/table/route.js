// The screen is in the address, as #merger or #final/goods, so that Back and a reload work.

export const route = () => location.hash.slice(1).split("/");

/** This ends the notice of the last step, so go first, and then take a step that has one. */
export function go(path) {
  history.pushState(null, "", `#${path}`);
  // At once, so that no screen is drawn for a state that has moved on.
  dispatchEvent(new Event("hashchange"));
}
