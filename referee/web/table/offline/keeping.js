// Having the service worker keep the page. Browsers allow one only on https and on localhost.

import { PREFIX } from "../../common/api.js";
import { IS_SITE, report, status } from "./status.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Installs the page, or looks for a newer version of it. */
export async function keepPage() {
  try {
    const { serviceWorker } = navigator;
    serviceWorker.ready.then(() => report({ page: "kept" }));
    const found = await serviceWorker.register(`${PREFIX}/table-service-worker.js`, {
      scope: IS_SITE ? `${PREFIX}/` : `${PREFIX}/table`,
    });
    registration = found;
    const { installing } = found;
    if (!installing) await found.update();
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !found.active) report({ page: "impossible" });
    });
  } catch {
    if (status.page !== "kept") report({ page: "impossible" });
  }
}

// An installed page may stay open for weeks, and a first try may have lost its connection.
const tryAgain = () => (registration || status.page === "impossible") && keepPage();
addEventListener("online", tryAgain);
document.addEventListener("visibilitychange", () => document.hidden || tryAgain());

try {
  let { controller } = navigator.serviceWorker;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (controller) report({ isOutdated: true });
    ({ controller } = navigator.serviceWorker);
  });
} catch {
  // `keepPage` reports it.
}
