import { saveJson } from "../common/files.js";
import { markSaved } from "../common/safekeeping.js";
import { wordsOf } from "./names.js";

/** @param {{name: string, board: object}} draft */
export function saveBoard({ name, board }) {
  saveJson(`${wordsOf(name).join("-") || "board"}.json`, board);
  markSaved(board);
}
