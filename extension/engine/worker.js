/**
 * The Python core, under Pyodide. It takes a request as JSON and posts `{reply}`, one at a time and in
 * order. While it starts it posts `{fraction}`, and if it breaks, `{problem}`.
 */

import { RUNTIME } from "./runtime.js";
import { filesIn } from "./tar.js";

const FOLDER = new URL("runtime/", import.meta.url).href;
const DOWNLOAD_SHARE = 0.8; // of the progress; the rest is Python starting

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  // Python's errors come with a traceback, whose last line says it.
  postMessage({ problem: `${error instanceof Error ? error.message : error}`.trim().split("\n").at(-1) });
}

/** Pyodide tells nothing of its loading, and waits for ever if that fails. So watch what it calls. */
function watchLoading() {
  const plainFetch = fetch;
  const { instantiateStreaming } = WebAssembly;
  let loaded = 0;

  /** @param {Uint8Array} chunk @param {TransformStreamDefaultController} onward */
  function count(chunk, onward) {
    loaded += chunk.length;
    postMessage({ fraction: DOWNLOAD_SHARE * Math.min(1, loaded / (RUNTIME?.bytes ?? 1)) });
    onward.enqueue(chunk);
  }

  globalThis.fetch = async (address) => {
    const { ok, body } = await plainFetch(address).catch(() => Response.error());
    const missing = () => fail(`${String(address).replace(FOLDER, "")} could not be loaded`);
    const { readable, writable } = new TransformStream({ transform: count });
    if (ok && body) body.pipeTo(writable).catch(missing);
    else missing();
    // Not every file server knows this type, and only the WebAssembly's is looked at.
    return new Response(readable, { headers: { "content-type": "application/wasm" } });
  };
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiateStreaming(...given);
    instance.catch(fail);
    return instance;
  };
}

async function fetchPackages() {
  const { body } = await fetch(`${FOLDER}packages.data`);
  const unpacked = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unpacked.arrayBuffer());
}

/** @returns {Promise<(message: string) => string>} */
async function start() {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is switched off in this browser");
  watchLoading();
  const options = {
    indexURL: FOLDER,
    lockFileContents: { info: RUNTIME?.info, packages: {} },
    packageBaseUrl: FOLDER,
    env: { PYTHONOPTIMIZE: "2" }, // as the libraries were compiled
  };
  const [python, packages] = await Promise.all([
    // @ts-expect-error Only a build has this file.
    import("./runtime/pyodide.mjs").then(({ loadPyodide }) => loadPyodide(options)),
    fetchPackages(),
  ]);
  postMessage({ fraction: (1 + DOWNLOAD_SHARE) / 2 });
  for (const [name, content] of filesIn(packages)) {
    const path = `/packages/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, content, { canOwn: true });
  }
  python.runPython("import sys; sys.path.append('/packages')");
  const { reply } = python.pyimport("hintsmith.engine");
  postMessage({ fraction: 1 });
  return reply;
}

const started = start();
started.catch(fail);
addEventListener("message", ({ data }) =>
  started.then((reply) => postMessage({ reply: reply(data) })).catch(fail),
);
