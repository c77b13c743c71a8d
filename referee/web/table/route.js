// The screen is in the address, as #merger or #final/goods, so that Back and a reload work.

export const route = () => location.hash.slice(1).split("/");

export function go(path) {
  history.pushState(null, "", `#${path}`);
  // At once, so that no screen is drawn for a state that has moved on.
  dispatchEvent(new Event("hashchange"));
}
