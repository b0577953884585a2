// The service worker: it keeps one whole release, so that the game starts with no network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "%RELEASE%";
const FILES = "%FILES%".split(" ").map((name) => `${RELEASE}/${name}`);
const HOME = worker.registration.scope;
/** Another folder of the same host may hold another copy of the game. */
const CACHE = `${HOME} ${RELEASE}`;

async function fetchRelease() {
  const page = await fetch(`${HOME}index.html`, { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(RELEASE)) throw new Error("the server holds parts of two releases");
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, "manifest.webmanifest"]);
  await cache.put(HOME, new Response(text, { headers: { "Content-Type": "text/html" } }));
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${HOME} `) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const kept = await cache.match(address);
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && address.startsWith(HOME + RELEASE)) await cache.put(address, response.clone());
  return response;
}

/**
 * A tab that is only just starting asks for the new release. It gets it unless another tab has a game on show.
 * @param {ExtendableMessageEvent} event
 */
async function takeOver(event) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(HOME)).length > 1) event.source?.postMessage("not yet");
  else await worker.skipWaiting();
}

worker.oninstall = (event) => event.waitUntil(fetchRelease());
worker.onactivate = (event) => event.waitUntil(dropOtherReleases());
worker.onfetch = (event) => event.respondWith(answer(event.request));
worker.onmessage = (event) => event.waitUntil(takeOver(event));
