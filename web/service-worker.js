// Lets the game start offline. All of a release but index.html lies in a folder named after its content, so a cached
// file is never stale, and two releases never mix.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// packaging/web/make_site.py fills these in.
const RELEASE = "@RELEASE@";
const NEEDED_FILES = "@NEEDED_FILES@".split(" ");

const SITE = worker.registration.scope;
const CACHE = `${SITE} ${RELEASE}`;
const PATIENCE_MS = 3000; // with a slow network, before the cached page is used

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request("index.html", { cache: "no-cache" }), ...NEEDED_FILES]);
  await worker.skipWaiting();
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${SITE} `) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The network comes first, so that a new release is played at once. @param {Request} request */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => null);
  if (response instanceof Response && response.status < 400)
    return response;
  const cached = await caches.match("index.html", { cacheName: CACHE });
  // Some hosts redirect index.html, and a browser refuses a page that came that way.
  return cached ? new Response(cached.body, cached) : fresh;
}

/** Music is kept once it has been asked for. @param {FetchEvent} event */
async function file(event) {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(event.request);
  if (cached)
    return cached;
  const response = await fetch(event.request);
  if (response.ok)
    event.waitUntil(cache.put(event.request, response.clone()));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.slice(SITE.length).replace(/[?#].*/, "");
  if (!event.request.url.startsWith(SITE))
    return;
  if (path === "" || path === "index.html")
    event.respondWith(page(event.request));
  else if (path.startsWith(`${RELEASE}/`))
    event.respondWith(file(event));
});
