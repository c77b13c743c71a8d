import { useLayoutEffect, useState } from "../common/ui.js";

/** A state that is replaced whole at each change, for a view to follow. */
export class Store {
  state = {};
  listeners = new Set();

  set(changes) {
    this.state = { ...this.state, ...changes };
    this.listeners.forEach((listener) => listener(this.state));
  }
}

export function useStore(store) {
  const [, changed] = useState();
  useLayoutEffect(() => {
    store.listeners.add(changed);
    return () => store.listeners.delete(changed);
  }, [store]);
  return store.state;
}
