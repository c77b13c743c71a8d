// Fetches and starts Pyodide, and has `referee.api.in_browser` answer requests. The files are those
// that `make site` lists in python.json. They are gzipped, since a static host may compress nothing.

const ROOT = new URL("../../../", import.meta.url);
const DOWNLOADS = `referee.python ${ROOT}`; // service-worker.js fills it too, and prunes it.

/** @typedef {{path: string, bytes: number, type: string}} Download */

/**
 * @param {Download} download
 * @param {(bytes: number) => void} onProgress
 */
async function fetched({ path, bytes }, onProgress) {
  const response = await fetch(new URL(path, ROOT));
  if (!response.ok || !response.body) throw new Error(`${path} is not there.`);
  const counting = new TransformStream({
    transform(chunk, controller) {
      onProgress(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body.pipeThrough(counting)).blob();
  // Some hosts answer for a missing file with their front page.
  if (blob.size !== bytes) throw new Error(`${path} is not whole.`);
  return blob;
}

/**
 * A file's content, from the cache if it is there. Without a cache it is fetched at each start.
 * @param {Download} download
 * @param {(bytes: number) => void} onProgress
 */
async function unpacked(download, onProgress) {
  const address = new URL(download.path, ROOT);
  const cache = await globalThis.caches?.open(DOWNLOADS).catch(() => undefined);
  let packed = await (await cache?.match(address, { ignoreVary: true }))?.blob();
  if (!packed) {
    packed = await fetched(download, onProgress);
    await cache?.put(address, new Response(packed)).catch(() => {});
  }
  const content = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(content, { headers: { "Content-Type": download.type } }).blob();
}

/** @returns {Promise<Record<string, Blob>>} */
async function fetchAll() {
  /** @type {Record<string, Download>} */
  const listed = await (await fetch(new URL("python.json", ROOT))).json();
  const total = Object.values(listed).reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  /** @param {number} bytes */
  function onProgress(bytes) {
    const before = done;
    done += bytes;
    const isNews = !before || Math.floor((100 * done) / total) > Math.floor((100 * before) / total);
    if (isNews) postMessage({ python: "fetching", fetched: done / total });
  }
  const files = Object.entries(listed).map(async ([name, download]) => [
    name,
    await unpacked(download, onProgress),
  ]);
  return Object.fromEntries(await Promise.all(files));
}

/** @param {Record<string, Blob>} files */
async function start(files) {
  /** @param {string} name */
  const address = (name) => URL.createObjectURL(files[name]);
  // Pyodide would wait for ever in a browser that cannot compile it.
  if (!WebAssembly.validate(await files.wasm.arrayBuffer())) throw new Error("Old WebAssembly.");
  const { loadPyodide } = await import(address("loader"));
  const pyodide = await loadPyodide({
    createPyodideModule: (await import(address("runtime"))).default,
    indexURL: `${address("wasm")}#`, // The file name that Pyodide adds becomes a fragment.
    stdLibURL: address("stdlib"),
    lockFileContents: await files.lock.text(),
  });
  for (const name of ["libraries", "referee"]) {
    pyodide.unpackArchive(await files[name].arrayBuffer(), "zip");
  }
  const { answer } = pyodide.pyimport("referee.api.in_browser");
  self.onmessage = ({ data: { path, body } }) => {
    const pair = answer(path, body);
    const [status, text] = pair.toJs();
    pair.destroy();
    postMessage({ answer: { status, text } });
  };
}

async function run() {
  const files = await fetchAll().catch(() => null);
  if (!files) return postMessage({ failure: "unreachable" });
  postMessage({ python: "starting" });
  await start(files);
  postMessage({ python: "ready" });
}

run().catch((error) => {
  console.warn(error);
  postMessage({ failure: "unsupported" });
});
