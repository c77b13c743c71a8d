// The referee's score routes, run by Python in a web worker. It answers as `call` does.

import { ApiError } from "../../common/api.js";
import { keepPage } from "./keeping.js";
import { report, status } from "./status.js";

/** @typedef {{status: number, text: string}} Answer */
/** @typedef {(path: string, body: string) => Promise<Answer>} Ask */

/** @type {Promise<Ask> | null} */
let running = null;

/** @returns {Promise<Ask>} */
function launch() {
  const worker = new Worker(new URL("./python-worker.js", import.meta.url), { type: "module" });
  /** @type {{resolve: (answer: Answer) => void, reject: (error: Error) => void}[]} */
  const waiting = []; // The worker answers in the order in which it is asked.
  /** @type {Ask} */
  const ask = (path, body) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage({ path, body });
    });

  return new Promise((resolve, reject) => {
    /** @param {typeof status.python} python */
    function stop(python) {
      worker.terminate();
      running = null;
      for (const each of [{ reject }, ...waiting]) each.reject(new ApiError(0, null));
      report({ python });
    }
    worker.onmessage = ({ data }) => {
      if (data.answer) return waiting.shift()?.resolve(data.answer);
      if (data.failure) return stop(data.failure);
      report(data);
      // No sooner, or the service worker would fetch Python's files a second time.
      if (data.python === "starting") keepPage();
      if (data.python === "ready") resolve(ask);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      // One that had started may have run out of memory, and is started afresh when asked.
      if (status.python === "ready") stop("idle");
      else stop(event instanceof ErrorEvent ? "unsupported" : "unreachable");
    };
  });
}

/** Starts Python, unless it runs already or cannot. */
export function startPython() {
  if (running || status.python === "unsupported") return;
  if (!(globalThis.WebAssembly && globalThis.Worker && globalThis.DecompressionStream)) {
    report({ python: "unsupported" });
    return;
  }
  running = launch();
  running.catch(() => {}); // The status tells of it.
  report({ python: "starting", fetched: 0 });
}

/**
 * Waits for as long as Python takes to start. Throws ApiError, or AbortError.
 * @param {string} path
 * @param {unknown} body
 * @param {{signal?: AbortSignal}} options
 */
export async function callPython(path, body, { signal } = {}) {
  startPython();
  if (!running) throw new ApiError(0, null);
  const ask = await running;
  signal?.throwIfAborted();
  const answer = await ask(path, JSON.stringify(body));
  if (answer.status !== 200) throw new ApiError(answer.status, JSON.parse(answer.text));
  return JSON.parse(answer.text);
}
