// The page's addresses. All is in the fragment, which a browser sends to no server.
//
//   (none)             the game on this screen, or the set-up if there is none
//   #new               the set-up
//   #board=ID          the set-up, with a board that the editor keeps
//   #game=ID&match=ID  a match. It may also have:
//     &invites           the links to its seats
//     &seat=N&invite=…   the offer of a seat, with &also if it has a holder already
//     &key=…             a key: of a browser that keeps nothing, or in a link of an earlier release

import { PREFIX } from "../common/api.js";

const listeners = new Set();
const changed = () => listeners.forEach((listener) => listener());

function pathTo(parts) {
  const fragment = `${new URLSearchParams(parts)}`.replace(/=(&|$)/g, "$1");
  return `${PREFIX}/play${fragment && `#${fragment}`}`;
}

export const address = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
export const linkTo = (parts) => location.origin + pathTo(parts);

export function whenAddressChanges(listener) {
  listeners.add(listener);
  addEventListener("popstate", listener);
}

/** `luggage` is for the screen there, and outlasts a reload. */
export function goTo(parts, luggage) {
  history.pushState({ from: pathTo(address()), luggage }, "", pathTo(parts));
  changed();
}

export const luggage = () => history.state?.luggage;
export const cameFromHere = () => Boolean(history.state?.from);

/** Leave a screen that Back should not return to. */
export function leaveFor(parts) {
  if (history.state?.from === pathTo(parts)) return history.back();
  history.replaceState(null, "", pathTo(parts));
  changed();
}

/** Whether links to this page work on this device alone. */
export function isLoopback() {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(location.hostname);
}
