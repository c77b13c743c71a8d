// Version 1 of the storage had one sheet, and that sheet as it was before each latest removal.

import { did, sheetOf } from "../what.js";
import { shelved, stepped } from "./evening.js";
import { renumbered } from "./unnamed.js";

const REMOVALS = new Map([
  ["entry", did("removed", [["an_entry"]])],
  ["draft", did("cleared", [["counts"]])],
  ["line", did("removed", [["a_line"]])],
  ["final", did("removed", [["final"]])],
  ["player", did("removed", [["a_player"]])],
]);

/** Gives `{evening, seating}`, with the old sheet open, and a step for each of its undo list. */
export function adopt({ sheet, undo, seating }, evening) {
  const form = seating && { ...seating, inThousands: false };
  if (!sheet) return { evening, seating: form };

  const [first, ...later] = [...undo.map((each) => each.sheet), sheet].map(upgraded);
  let adopted = shelved(evening, did("opened", sheetOf(first)), first);
  later.forEach((next, at) => (adopted = replayed(adopted, undo[at].what, next)));
  return { evening: adopted, seating: form };
}

function replayed(evening, what, sheet) {
  if (REMOVALS.has(what)) {
    return stepped(evening, REMOVALS.get(what), ({ open, sheets }) => (sheets[open] = sheet));
  }
  const verb = what === "new" ? "started" : "opened";
  return shelved(evening, did(verb, sheetOf(sheet)), sheet);
}

const upgraded = (sheet) => ({
  ...sheet,
  final: sheet.final && { ...sheet.final, lines: renumbered(sheet.final.lines) },
  inThousands: false,
  begun: null,
});
