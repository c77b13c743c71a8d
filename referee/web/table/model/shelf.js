// All the sheets that this browser keeps: `{open, sheets}`, with the sheets by id.

import { isEmpty } from "./sheet.js";

export const EMPTY_SHELF = { open: 0, sheets: {} };

export const openOn = (shelf) => shelf.sheets[shelf.open] ?? null;

/** `[id, sheet]` for each sheet but the open one, newest first. */
export const earlierOn = ({ open, sheets }) =>
  Object.entries(sheets)
    .map(([id, sheet]) => [Number(id), sheet])
    .filter(([id]) => id !== open)
    .reverse();

/** The sheet that was open stays on the shelf, unless nothing is counted on it. */
export function turnTo(shelf, id) {
  const last = openOn(shelf);
  if (last && id !== shelf.open && isEmpty(last)) delete shelf.sheets[shelf.open];
  shelf.open = id;
}

export function shelve(shelf, sheet) {
  const id = Math.max(0, ...Object.keys(shelf.sheets).map(Number)) + 1;
  shelf.sheets[id] = sheet;
  turnTo(shelf, id);
}

/** The id of a sheet that differs from this one only in when it was begun, or undefined. */
export function twinOf(shelf, sheet) {
  const content = (each) => JSON.stringify({ ...each, begun: null });
  const ids = Object.keys(shelf.sheets).map(Number);
  return ids.find((id) => content(shelf.sheets[id]) === content(sheet));
}
