// The worker that holds the store. The page starts it once this tab has the lock, and the game talks to it directly.
import { contextWith } from "./context.js";
import init, { StoreWorker, isLasting, openStorage } from "./saolei-workers.js";

/** The files of the tab that last had the lock are closed a moment after the lock is freed. */
async function openWhenFree() {
  for (let tries = 0; tries < 30 && !(await openStorage()); tries++) {
    await new Promise((again) => setTimeout(again, 100));
  }
}

onmessage = async (/** @type {MessageEvent<StoreStart>} */ { data: { module, port, isFirstVisit } }) => {
  await init({ module_or_path: module });
  await openWhenFree();
  const reply = (/** @type {Uint8Array<ArrayBuffer>} */ bytes) => port.postMessage({ kind: "reply", bytes }, [bytes.buffer]);
  const store = new StoreWorker(contextWith([], reply));
  // On a first visit the game has begun already, and its changes are waiting in the port.
  if (!isFirstVisit) port.postMessage({ kind: "loaded", bytes: store.load() });
  store.warnIfFleeting(isSecureContext);
  if (!isLasting()) postMessage({ kind: "fleeting" });
  const wasAlive = store.isAlive();
  onmessage = () => wasAlive && !store.isAlive() && postMessage({ kind: "dead" });

  let timer = 0;
  /** @param {number} delay */
  function wake(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const next = store.step();
      if (next !== undefined) wake(next);
    }, delay);
  }
  port.onmessage = (/** @type {MessageEvent<StoreRequest | "close">} */ { data }) => {
    if (data === "close") {
      store.step();
      return postMessage({ kind: "closed" });
    }
    store.request(data.bytes, contextWith(data.files, reply));
    wake(0);
  };
  wake(0);
};

postMessage({ kind: "started" });

onunhandledrejection = (event) => reportError(event.reason);
