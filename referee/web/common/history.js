// Undo and redo over values that are never changed in place. A history is plain data.

export const newHistory = (present) => ({ past: [], present, future: [], run: null });

/**
 * The history after a change. Changes in a row with the same `run`, such as the keystrokes in one
 * field, are one step. No more than `depth` steps are kept.
 */
export function recorded(history, present, { run = null, depth = Infinity } = {}) {
  const goesOn = run !== null && run === history.run;
  const past = goesOn ? history.past : [...history.past, history.present].slice(-depth);
  return { past, present, future: [], run };
}

export function undone(history) {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  const previous = past[past.length - 1];
  return { past: past.slice(0, -1), present: previous, future: [present, ...future], run: null };
}

export function redone(history) {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1), run: null };
}
