// The page's state. Each change is written to the browser's storage at once.

import { watch } from "../common/storage.js";
import { KEY, loadState, storeState } from "./model/stored.js";

const UNDO_DEPTH = 10;

export let { state, damaged } = loadState();
export let kept = true; // Whether the storage took the last change.

let listener = () => {};
export const onChange = (callback) => (listener = callback);

const copy = (value) => JSON.parse(JSON.stringify(value));

export function update(changes) {
  state = { ...state, ...changes };
  damaged = false;
  kept = storeState(state);
  listener();
}

function changedSheet(change) {
  const sheet = copy(state.sheet);
  change(sheet);
  return sheet;
}

/** `change` alters a copy of the sheet. Undoing past it would lose it, so undo ends here. */
export const edit = (change) => update({ sheet: changedSheet(change), undo: [] });

/** A change that loses something. `what` is the key of the words that offer to undo it. */
export const editUndoably = (what, change) => replaceSheet(what, changedSheet(change));

export function replaceSheet(what, sheet) {
  const undo = state.sheet ? [...state.undo, { what, sheet: state.sheet }] : [];
  update({ sheet, seating: null, undo: undo.slice(-UNDO_DEPTH) });
}

export function undo() {
  const last = state.undo[state.undo.length - 1];
  if (last) update({ sheet: last.sheet, seating: null, undo: state.undo.slice(0, -1) });
}

// Follow other tabs, or an old one would write over the evening. A sleeping tab hears no events.
function reload() {
  if (!kept) return;
  ({ state, damaged } = loadState());
  listener();
}
watch(KEY, reload);
document.addEventListener("visibilitychange", () => document.hidden || reload());
