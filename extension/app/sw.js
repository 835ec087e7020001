/**
 * The built site's service worker. It keeps one whole build, so the page works offline and never mixes
 * two versions. The browser installs it anew when build.js changes, and the next visit gets the new page.
 */

const worker = /** @type {any} */ (self);
worker.importScripts("build.js");
/** @type {{id: string, files: string[], parts: string[], usual: string[]}} */
const { id, files, parts, usual } = worker.BUILD;
const { scope } = worker.registration;

// Other sites may share the origin, each in a folder of its own.
const FAMILY = `hintsmith ${scope} `;
const CACHE = FAMILY + id;
const KEPT_PARTS = `hintsmith parts ${scope}`; // engine/download.js fills it

/** A part's address without its edition: parts/english-6.1a2b3c4d.data gives parts/english-6. */
const stemOf = (/** @type {string} */ address) => address.replace(/\.\w+\.data$/, "");

async function install() {
  await (await caches.open(CACHE)).addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  // What worked offline with the last build must do so with this one.
  const cache = await caches.open(KEPT_PARTS);
  const kept = (await cache.keys()).map(({ url }) => url);
  const used = parts.filter((file) => kept.map(stemOf).includes(stemOf(scope + file)));
  await cache.addAll([...new Set([...usual, ...used])].filter((file) => !kept.includes(scope + file)));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  const cache = await caches.open(KEPT_PARTS);
  const stale = (await cache.keys()).filter(({ url }) => !parts.includes(url.replace(scope, "")));
  await Promise.all(stale.map((request) => cache.delete(request)));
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

/** Keep the pictures that the system's Share has sent, for app/screenshot.js. @param {Request} request */
async function receive(request) {
  const form = new Response(await request.formData());
  await (await caches.open(`hintsmith shared ${scope}`)).put(scope, form);
  return Response.redirect(`${scope}#solve`, 303);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "POST" && url === `${scope}share`) event.respondWith(receive(event.request));
  else if (url.startsWith(scope)) event.respondWith(respond(event.request));
});
