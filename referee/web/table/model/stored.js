// What the page keeps in the browser. Every later release must read versions 1 and 2: there are
// samples in tests/fixtures/sheets.

import { load, store } from "../../common/storage.js";
import { isSheet, isVersion1, isVersion2 } from "./checks.js";
import { halved, newEvening, toRedo, toUndo } from "./evening.js";
import { EMPTY_SHELF } from "./shelf.js";
import { adopt } from "./version-1.js";

export const KEY = "referee.table.sheets";
// Only ever read. A tab that still runs the older page writes here, and so harms nothing else.
const VERSION_1_KEY = "referee.table";

const FRESH = {
  version: 2,
  evening: newEvening(EMPTY_SHELF),
  seating: null, // The players' form, while it is being filled in.
  adopted: null, // The sheet of version 1 that was last taken over, as JSON.
};

/** Gives `{state, damaged}`. What cannot be read is set aside, and not written over. */
export function loadState() {
  const found = load(KEY) ?? FRESH;
  const isSound = isVersion2(found);
  if (!isSound) store(`${KEY}.unreadable`, found);
  const state = isSound ? found : salvaged(found);

  const old = load(VERSION_1_KEY);
  const adopted = JSON.stringify(old?.sheet ?? null);
  if (old === null || adopted === state.adopted) return { state, damaged: !isSound };
  if (!isVersion1(old)) return { state: { ...state, adopted }, damaged: true };
  return { state: { ...state, ...adopt(old, state.evening), adopted }, damaged: !isSound };
}

/** The sheets that can still be read, without their history. */
function salvaged(found) {
  const { open, sheets } = found.evening?.shelf ?? {};
  const sound = Object.entries(sheets ?? {}).filter(([, sheet]) => isSheet(sheet));
  const shelf = { open: 0, sheets: {} };
  sound.forEach(([id, sheet], at) => {
    shelf.sheets[at + 1] = sheet;
    if (!shelf.open || id === String(open)) shelf.open = at + 1;
  });
  return { ...FRESH, evening: newEvening(shelf) };
}

/** Returns whether the sheets were kept. In a full storage, the oldest steps make way for them. */
export function storeState(state) {
  const { evening } = state;
  if (store(KEY, state)) return true;
  const hasSteps = Boolean(toUndo(evening) || toRedo(evening));
  return hasSteps && storeState({ ...state, evening: halved(evening) });
}
