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
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  // A game of the last release may still be on show, and asks for its own files.
  const kept = (await cache.match(address)) ?? (await caches.match(address));
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && address.startsWith(HOME + RELEASE)) await cache.put(address, response.clone());
  return response;
}

/**
 * A tab that is only just starting asks for the new release, and one that has started says which it runs.
 * Nothing changes while another tab is open.
 * @param {ExtendableMessageEvent} event
 */
async function hear(event) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(HOME)).length > 1) event.source?.postMessage("not yet");
  else if (event.data === "take over") await worker.skipWaiting();
  else if (event.data.startsWith(HOME + RELEASE)) await dropOtherReleases();
}

worker.oninstall = (event) => event.waitUntil(fetchRelease());
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());
worker.onfetch = (event) => event.respondWith(answer(event.request));
worker.onmessage = (event) => event.waitUntil(hear(event));
