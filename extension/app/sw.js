/**
 * The built site's service worker. It keeps one whole build, so the page works offline and never mixes
 * two versions. The browser installs it anew when build.js changes, and the next visit gets the new page.
 */

const worker = /** @type {any} */ (self);
worker.importScripts("build.js");

// Other sites may share the origin, each in a folder of its own.
const FAMILY = `hintsmith ${worker.registration.scope} `;
const CACHE = FAMILY + worker.BUILD.id;

async function install() {
  const files = worker.BUILD.files.map(
    (/** @type {string} */ file) => new Request(file, { cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(files);
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  url.search = "";
  if (url.pathname.endsWith("/")) url.pathname += "index.html";
  const kept = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a page may not come from a redirected response.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.url.startsWith(worker.registration.scope)) event.respondWith(respond(event.request));
});
