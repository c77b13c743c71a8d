// A browser opens six connections to a host, for all of its tabs together, and a request that
// waits holds one. So there are only a few places to wait in, and the latest to come get them.

import { load, store, watch } from "../common/storage.js";

const PLACES = "referee.play.waiting";
const MOST = 3;
const inThisTab = new Set(); // Storage tells only the other tabs of a change.

const taken = () => [load(PLACES) ?? []].flat();

/** Takes a place until `signal` is aborted. Gives a signal that is aborted when it is lost. */
export function takePlace(signal) {
  const [id, place] = [Math.random(), new AbortController()];
  const check = () => taken().includes(id) || place.abort();
  const leave = () => {
    place.abort();
    if (taken().includes(id)) store(PLACES, taken().filter((other) => other !== id));
  };
  const isListed = store(PLACES, [id, ...taken()].slice(0, MOST));
  inThisTab.forEach((other) => other());
  if (isListed) inThisTab.add(check);
  const stopWatching = watch(PLACES, check);
  // A page that is kept for the Back button would keep its request open too.
  addEventListener("pagehide", leave);
  signal.addEventListener("abort", leave);
  place.signal.addEventListener("abort", () => {
    inThisTab.delete(check);
    stopWatching();
    removeEventListener("pagehide", leave);
  });
  return place.signal;
}
