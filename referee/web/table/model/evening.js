// The shelf with the steps that led to it: `{shelf, history}`.
//
// A step is `{what, forward, back}`, with Immer's patches. Copies of the sheet for each tap of an
// evening would not fit the browser's storage. The history's `present` is the step last taken.

import { newHistory, recorded, redone, undone } from "../../common/history.js";
import { applyPatches, enablePatches, produceWithPatches } from "../../vendor/immer.js";
import { openOn, shelve } from "./shelf.js";

enablePatches();

const DEPTH = 2000; // Several evenings, in some 600 KB.

export const newEvening = (shelf) => ({ shelf, history: newHistory(null) });

/** `change` alters a draft of the shelf. Changes in a row with the same `run` are one step. */
export function stepped(evening, what, change, run = null) {
  const [shelf, forward, back] = produceWithPatches(evening.shelf, (draft) => void change(draft));
  if (forward.length === 0) return evening;
  const { history } = evening;
  const start = run !== null && run === history.run ? history.present : { forward: [], back: [] };
  const step = { what, forward: [...start.forward, ...forward], back: [...back, ...start.back] };
  return { shelf, history: recorded(history, step, { run, depth: DEPTH }) };
}

/** As `stepped`, but the first sheet of all cannot be undone: there is none to go back to. */
export function shelved(evening, what, sheet) {
  const next = stepped(evening, what, (shelf) => shelve(shelf, sheet));
  return openOn(evening.shelf) ? next : newEvening(next.shelf);
}

export const toUndo = ({ history }) => (history.past.length ? history.present : null);
export const toRedo = ({ history }) => history.future[0] ?? null;

export const steppedBack = (evening) => ({
  shelf: applyPatches(evening.shelf, toUndo(evening).back),
  history: undone(evening.history),
});

export const steppedForward = (evening) => ({
  shelf: applyPatches(evening.shelf, toRedo(evening).forward),
  history: redone(evening.history),
});

/** With only the nearer half of the steps that can be undone and redone. */
export function halved({ shelf, history }) {
  const { past, future } = history;
  const nearer = {
    past: past.slice(Math.ceil(past.length / 2)),
    future: future.slice(0, Math.floor(future.length / 2)),
  };
  const present = nearer.past.length ? history.present : null;
  return { shelf, history: { ...history, ...nearer, present } };
}
