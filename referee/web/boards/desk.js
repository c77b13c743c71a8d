// The board that is being worked on, with its undo and redo. Each change is kept at once.

import { newHistory, recorded, redone, undone } from "../common/history.js";
import { clearOut, fetchDown, putAway } from "./attic.js";
import { GAMES } from "./games/index.js";
import { draftOf, isKept, shelve, shelved, withOwnName } from "./shelf.js";

const HISTORY = "history";
const UNDO_DEPTH = 200;

const alike = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);

export class Desk {
  #history;
  onChange = () => {};

  /** The desk for a board on the shelf, or null if there is none of this id. */
  static async open(id) {
    const history = await fetchDown(id, HISTORY);
    const entry = shelved().find((one) => one.id === id);
    if (!entry) return null;
    const desk = new Desk(entry, history ?? newHistory(draftOf(entry)));
    // If the shelf had no room for the last change, the history is the newer of the two.
    if (history?.unshelved) desk.#keep(desk.#history);
    else desk.catchUp();
    clearOut(id, [HISTORY, ...desk.#photoIds()]);
    return desk;
  }

  constructor({ id, game }, history) {
    this.id = id;
    this.game = GAMES.get(game);
    this.#history = { ...history, run: null };
  }

  get draft() {
    return this.#history.present;
  }

  get canUndo() {
    return this.#history.past.length > 0;
  }

  get canRedo() {
    return this.#history.future.length > 0;
  }

  /** Changes in a row with the same `run` are undone together. */
  change(changes, run = null) {
    const draft = { ...this.draft, ...changes };
    if (alike(draft, this.draft)) return;
    const { past } = this.#history;
    const isTakenBack = run !== null && run === this.#history.run && alike(draft, past[past.length - 1]);
    if (isTakenBack) return this.#keep({ ...undone(this.#history), future: [] });
    const isEdit = changes.board && !changes.name;
    const next = isEdit ? withOwnName(this, draft) : draft;
    this.#keep(recorded(this.#history, next, { run, depth: UNDO_DEPTH }));
  }

  undo() {
    this.#keep(undone(this.#history));
  }

  redo() {
    this.#keep(redone(this.#history));
  }

  /** Takes over what another tab has made of the board, or this one would write over it. */
  catchUp() {
    const entry = shelved().find((one) => one.id === this.id);
    if (!entry || alike(draftOf(entry), this.draft)) return;
    this.#history = recorded(this.#history, draftOf(entry), { depth: UNDO_DEPTH });
    this.onChange();
  }

  #keep(history) {
    this.#history = history;
    shelve({ id: this.id, game: this.game.id, ...this.draft });
    putAway(this.id, HISTORY, { ...history, unshelved: !isKept(this.id) });
    this.onChange();
  }

  #photoIds() {
    const { past, present, future } = this.#history;
    return [...past, present, ...future].flatMap((draft) => draft.photo?.id ?? []);
  }
}
