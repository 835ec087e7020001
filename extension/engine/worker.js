/**
 * The Python core, under Pyodide. It takes a request as JSON and posts `{reply}`, one at a time and in
 * order. While it starts it posts `{fraction}`, and if it breaks, `{problem}`.
 */

/** @import { Runtime } from "./runtime.js" */
import { failure } from "../link/protocol.js";
import { DownloadError, download, FOLDER, keptParts, plainFetch } from "./download.js";
import { RUNTIME } from "./runtime.js";
import { filesIn } from "./zip.js";

/** @typedef {any} Python Pyodide's interface. */

const { first, size, parts, info, compiled } = /** @type {Runtime} */ (RUNTIME);
const DOWNLOAD_SHARE = 0.8; // of the progress; the rest is Python starting
const NEVER_RUN = /\/tests\/|\.dist-info\/|\.(pyi|h|c|a)$/;
const NO_PART =
  "This needs a download that is not on this device yet. Check your connection, then try again.";

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  // Python's errors come with a traceback, whose last line says it.
  const problem = `${error instanceof Error ? error.message : error}`.trim().split("\n").at(-1);
  postMessage({ problem, inDownload: error instanceof DownloadError });
}

/**
 * Pyodide's loader, set to use our downloads: it tells nothing of its own, and waits for ever on a fault.
 * @param {Promise<Uint8Array<ArrayBuffer>>[]} downloads
 */
async function pyodideWith([wasm, stdlib]) {
  const headers = { "content-type": "application/wasm" };
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm") ? new Response(await wasm, { headers }) : new Response(await stdlib);
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiateStreaming(...given);
    instance.catch(fail);
    return instance;
  };
  // Pyodide keeps wasm-gc, which crashes iOS 18, off iPads by their touch points. A worker has none.
  Object.defineProperty(navigator, "maxTouchPoints", { value: Number(self.name) });
  try {
    // @ts-expect-error Only a build has these files.
    await import("./runtime/pyodide.asm.mjs");
    // @ts-expect-error
    return (await import("./runtime/pyodide.mjs")).loadPyodide;
  } catch (cause) {
    throw cause instanceof TypeError ? new DownloadError("Pyodide could not be loaded", { cause }) : cause;
  }
}

/** Put the files of a zip where Python finds them. @param {Python} python @param {Uint8Array<ArrayBuffer>} zip */
async function unpack({ FS }, zip) {
  const files = [...filesIn(zip)].filter(({ name }) => !NEVER_RUN.test(name));
  const written = files.map(async ({ name, checksum, read }) => {
    const path = `/packages/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, await read(), { canOwn: true });
    // Python trusts kept bytecode while its source has the same time, so let that follow the content.
    FS.utime(path, 0, 1000 * (checksum >>> 1));
  });
  await Promise.all(written);
}

/** Move Python's bytecode from the browser's storage, or to it. @param {Python} python @param {boolean} fromStorage */
const syncBytecode = ({ FS }, fromStorage) => new Promise((resolve) => FS.syncfs(fromStorage, resolve));

/** Have a build that ships sources compile them once, and not at every start. @param {Python} python */
async function keepBytecode(python) {
  python.FS.mkdir("/bytecode");
  python.FS.mount(python.FS.filesystems.IDBFS, {}, "/bytecode");
  await syncBytecode(python, true);
  python.runPython("import sys; sys.pycache_prefix = '/bytecode'; sys.dont_write_bytecode = False");
}

/** @returns {Promise<Python>} */
async function start() {
  if (typeof WebAssembly === "undefined")
    throw new Error("WebAssembly is switched off in this browser, as Lockdown Mode does");
  let loaded = 0;
  /** @param {number} piece */
  function arrived(piece) {
    loaded += piece;
    postMessage({ fraction: DOWNLOAD_SHARE * Math.min(1, loaded / size) });
  }
  const cache = await keptParts();
  const downloads = first.map((file) => download(file, { arrived, cache }));
  const options = {
    indexURL: FOLDER,
    lockFileContents: { info, packages: {} },
    packageBaseUrl: FOLDER,
    env: compiled ? { PYTHONOPTIMIZE: "2" } : {}, // as the libraries were compiled
  };
  const loading = pyodideWith(downloads).then((load) => load(options));
  const [python, _wasm, _stdlib, ...zips] = await Promise.all([loading, ...downloads]);
  globalThis.fetch = plainFetch; // which lets go of the downloads
  postMessage({ fraction: (1 + DOWNLOAD_SHARE) / 2 });
  for (const zip of zips) await unpack(python, zip);
  if (!compiled) await keepBytecode(python);
  python.runPython("import sys; sys.path.append('/packages'); from hintsmith.engine import reply");
  postMessage({ fraction: 1 });
  return python;
}

/** The reply, after loading whichever parts the core finds missing. @param {Python} python @param {string} request */
async function replyTo(python, request) {
  const tried = new Set();
  for (;;) {
    const reply = python.globals.get("reply")(request);
    const file = parts[JSON.parse(reply).error?.missing];
    if (!file || tried.has(file)) return reply;
    tried.add(file);
    const zip = await download(file, { cache: await keptParts() }).catch(console.error);
    if (!zip) return JSON.stringify(failure("no_download", NO_PART));
    await unpack(python, zip);
    python.runPython("sys.path_importer_cache.pop('/packages', None)"); // its list of that folder is old
  }
}

const started = start();
let queue = started.catch(fail);
addEventListener("message", ({ data }) => {
  const answer = async () => {
    const python = await started;
    postMessage({ reply: await replyTo(python, data) });
    if (!compiled) await syncBytecode(python, false);
  };
  queue = queue.then(answer).catch(fail);
});
