// The page's state. Each change is written to the browser's storage at once.

import { askForPersistentStorage } from "../common/safekeeping.js";
import { watch } from "../common/storage.js";
import { shelved, stepped, steppedBack, steppedForward, toRedo, toUndo } from "./model/evening.js";
import { openOn, turnTo, twinOf } from "./model/shelf.js";
import { KEY, loadState, storeState } from "./model/stored.js";
import { translatedPlayers } from "./model/unnamed.js";
import { did, sheetOf } from "./what.js";

export let { state, damaged } = loadState();
export let kept = true; // Whether the storage took the last change.
// `{how, what}` of a step that has just been done, undone or redone. With `hasShelved`, it has put
// a sheet among the earlier ones.
export let news = null;

let listener = () => {};
export const onChange = (callback) => (listener = callback);

/** The open sheet as it is shown and sent, or null. */
export function currentSheet() {
  const sheet = openOn(state.evening.shelf);
  return sheet && { ...sheet, players: translatedPlayers(sheet.players) };
}

function update(changes, report = null) {
  state = { ...state, ...changes };
  damaged = false;
  news = report;
  kept = storeState(state);
  if (openOn(state.evening.shelf)) askForPersistentStorage();
  listener();
}

export const setSeating = (seating) => update({ seating });

export function dismissNews() {
  news = null;
  listener();
}
addEventListener("hashchange", dismissNews);

// All that is typed in one visit to a field is one step.
let visit = null;
const onInput = ({ target }) => target.type === "text" && (visit ??= Math.random());
addEventListener("input", onInput, true);
addEventListener("focusout", () => (visit = null));
addEventListener("click", () => (visit = null), true);

// These are plain to see, so no notice tells of them.
const QUIET = ["changed", "added"];

/** One step, in which `change` alters the shelf. `what` comes from `did`. */
function step(what, change, others = {}) {
  const evening = stepped(state.evening, what, change, visit);
  const isNews = evening !== state.evening && !QUIET.includes(what.did);
  update({ evening, ...others }, isNews ? { how: "done", what } : null);
}

export const edit = (what, change) => step(what, (shelf) => change(openOn(shelf)));

// A form for the players is about the sheet that was open, so it does not outlast that.
function add(verb, sheet) {
  const what = did(verb, sheetOf(sheet));
  const evening = shelved(state.evening, what, sheet);
  const hasShelved = state.evening.shelf.open in evening.shelf.sheets;
  update({ evening, seating: null }, toUndo(evening) && { how: "done", what, hasShelved });
}

export const startSheet = (sheet) => add("started", sheet);

export function openSheet(sheet) {
  const twin = twinOf(state.evening.shelf, sheet);
  if (twin) reopenSheet(twin);
  else add("opened", sheet);
}

const keptSheet = (id) => sheetOf(state.evening.shelf.sheets[id]);

export const reopenSheet = (id) =>
  step(did("opened", keptSheet(id)), (shelf) => turnTo(shelf, id), { seating: null });

export const removeSheet = (id) =>
  step(did("removed", keptSheet(id)), ({ sheets }) => delete sheets[id]);

const travel = (how, next, move) => () => {
  const { evening } = state;
  const what = next(evening)?.what;
  if (what) update({ evening: move(evening), seating: null }, { how, what });
};
export const undo = travel("undone", toUndo, steppedBack);
export const redo = travel("redone", toRedo, steppedForward);

// Follow other tabs, or an old one would write over the evening. A sleeping tab hears no events.
function reload() {
  if (!kept) return;
  ({ state, damaged } = loadState());
  visit = null;
  dismissNews();
}
watch(KEY, reload);
document.addEventListener("visibilitychange", () => document.hidden || reload());
