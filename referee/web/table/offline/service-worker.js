// Keeps one version of the page's files, so that it opens without its server. A new version takes
// over only once all its files have come. `referee/api/offline.py` fills in the list.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * Paths go from this script's folder. The `downloads` are large, and named by their content.
 * @type {{version: string, page: string, files: string[], downloads: string[]}}
 */
const { version, page, files, downloads } = JSON.parse("KEPT_FILES");

/** @param {string} path */
const addressOf = (path) => new URL(path, location.href).href;

// One origin may serve the page at several paths.
const VERSIONS = `referee.table ${addressOf(page)} `;
const DOWNLOADS = `referee.python ${addressOf(".")}`; // python-worker.js fills it too.
const FILES = new Set(files.map(addressOf));

async function install() {
  const kept = await caches.open(VERSIONS + version);
  await kept.addAll([page, ...files].map((path) => new Request(path, { cache: "no-cache" })));
  for (const path of downloads) {
    const cache = await caches.open(DOWNLOADS);
    if (!(await cache.match(path))) await cache.add(path);
  }
  await worker.skipWaiting();
}

async function dropOlderVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(VERSIONS) && name !== VERSIONS + version) await caches.delete(name);
  }
  if (downloads.length === 0) return;
  const cache = await caches.open(DOWNLOADS);
  for (const request of await cache.keys()) {
    if (!downloads.map(addressOf).includes(request.url)) await cache.delete(request);
  }
}

/** @param {string} address */
const bare = (address) => new URL(address).pathname.replace(/\/(index\.html)?$/, "");

/**
 * The address under which the answer is kept, or null.
 * @param {Request} request
 */
function keptAs({ mode, url }) {
  if (mode === "navigate") return bare(url) === bare(addressOf(page)) ? addressOf(page) : null;
  return FILES.has(url) ? url : null;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOlderVersions().then(() => worker.clients.claim())),
);
worker.addEventListener("fetch", (event) => {
  const address = keptAs(event.request);
  if (!address) return;
  const kept = caches.match(address, { cacheName: VERSIONS + version, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
