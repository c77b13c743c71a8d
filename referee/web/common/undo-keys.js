import { useLayoutEffect } from "./ui.js";

/** Ctrl+Z calls `undo`, and Ctrl+Shift+Z or Ctrl+Y calls `redo`. ⌘ serves as Ctrl. */
export function useUndoKeys(undo, redo) {
  useLayoutEffect(() => {
    function onKeyDown(event) {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      const action = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
