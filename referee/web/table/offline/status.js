// How far the page can do without its server.

/** Whether this is the static site, which scores in the browser. */
export const IS_SITE = "site" in document.documentElement.dataset;

export const status = {
  /** @type {"idle" | "fetching" | "starting" | "ready" | "unreachable" | "unsupported"} */
  python: "idle",
  /** The share of Python's files that has come. */
  fetched: 0,
  /** @type {"unknown" | "kept" | "impossible"} Whether the page opens without a connection. */
  page: "unknown",
  /** Whether a reload brings a newer version. */
  isOutdated: false,
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const whenStatusChanges = (listener) => listeners.push(listener);

/** @param {Partial<typeof status>} changes */
export function report(changes) {
  Object.assign(status, changes);
  for (const listener of listeners) listener();
}
