// JSON in localStorage, which may be switched off, full or damaged.

/** The stored value, or null. */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

/** Returns whether the value was kept. */
export function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * Calls `listener` when another tab changes the key, and when Back restores this page, which has
 * heard nothing while it was away. Returns a function that stops this.
 */
export function watch(key, listener) {
  const onStorage = (event) => event.key === key && listener();
  const onShow = (event) => event.persisted && listener();
  addEventListener("storage", onStorage);
  addEventListener("pageshow", onShow);
  return () => {
    removeEventListener("storage", onStorage);
    removeEventListener("pageshow", onShow);
  };
}
