// The page: it starts the game in a worker, and does for it what only a page can do.

import { choose, copy, download, paste, takeDropsAndPastes } from "./handing.js";
import { listen } from "./input.js";
import { play } from "./speaker.js";
import { Workers } from "./workers.js";

/** A reload's old tab lets go of the store within this time, which is not worth a word. */
const HANDOVER_MS = 400;

/** @param {"playing" | "unfit" | "failed"} state */
function show(state) {
  document.body.className = state;
}

/** @param {string} name */
async function fetchBytes(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

let hasAskedToPersist = false;

/**
 * @param {PageTask} task
 * @param {(event: PageEvent | Handed) => void} tell
 * @param {Workers} workers
 */
function carryOut(task, tell, workers) {
  switch (task.kind) {
    case "show":
      show("playing");
      setTimeout(() => workers.warmUp(), 100);
      // Only now, so that filling the cache does not hold up the first game.
      navigator.serviceWorker?.register("offline.js").catch(console.warn);
      navigator.serviceWorker?.controller?.postMessage(import.meta.url);
      return;
    case "fail":
      return show("failed");
    case "startJob":
      return workers.start(task.job);
    case "cancelJob":
      return workers.cancel(task.id);
    case "gameBegun":
      // Firefox asks the player, so this waits until there is something to keep.
      if (!hasAskedToPersist) navigator.storage?.persist?.().catch(console.warn);
      hasAskedToPersist = true;
      return;
    case "forgetLink":
      return history.replaceState(null, "", location.pathname + location.search);
    case "choose":
      return choose(task.imports, task.folder, tell);
    case "paste":
      return paste(tell);
    case "copy":
      return copy(task.isLink ? `${location.origin}${location.pathname}#${task.text}` : task.text, tell);
    case "play":
      return play(task.samples, task.rate, () => tell({ kind: "noSound" }));
  }
}

/**
 * A new release that has been fetched takes over here, before any game is on show.
 * @param {Promise<unknown>} fetching The old release does not give way while it has a request to answer.
 */
async function takeNewRelease(fetching) {
  const waiting = (await navigator.serviceWorker?.getRegistration().catch(console.warn))?.waiting;
  if (!waiting) return;
  await fetching;
  await new Promise((goOn) => {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    navigator.serviceWorker.onmessage = goOn;
    waiting.postMessage("take over");
    setTimeout(goOn, 2000);
  });
  navigator.serviceWorker.oncontrollerchange = null;
}

/**
 * Waits until no other tab has the store. A page that is not secure has neither locks nor a store.
 * @param {() => void} sayElsewhere
 */
async function takeLock(sayElsewhere) {
  const notice = setTimeout(sayElsewhere, HANDOVER_MS);
  await new Promise((taken) => {
    const holdForGood = () => new Promise(() => taken(undefined));
    navigator.locks?.request("saolei", holdForGood).catch(taken) ?? taken(undefined);
  });
  clearTimeout(notice);
}

/** @param {HTMLCanvasElement} element */
async function start(element) {
  const fetching = Promise.all([fetchBytes("saolei_bg.wasm"), fetchBytes("glyphs.bin")]);
  await takeNewRelease(fetching);
  const worker = new Worker(new URL("game.js", import.meta.url), { type: "module" });
  const tell = (/** @type {PageEvent | Handed | Reply | Elsewhere} */ event) => worker.postMessage(event);
  worker.onerror = (error) => show(error.message?.includes("SyntaxError") ? "unfit" : "failed");
  const [code, glyphs] = await fetching;
  const program = { module: await WebAssembly.compile(code), glyphs };
  const passOn = (/** @type {Reply | Download} */ message) => (message.kind === "reply" ? tell(message) : download(message.name, message.bytes));
  const workers = new Workers(program, passOn, () => show("failed"));
  worker.onmessage = (message) => carryOut(message.data, tell, workers);
  const channel = new MessageChannel();
  const canvas = element.transferControlToOffscreen();
  /** @type {Start} */
  const first = {
    kind: "start",
    ...program,
    canvas,
    store: channel.port1,
    languages: [...navigator.languages],
    hasFinger: matchMedia("(pointer: coarse)").matches,
  };
  worker.postMessage(first, [canvas, channel.port1]);
  listen(element, tell);
  takeDropsAndPastes(tell);

  const store = new Worker(new URL("store.js", import.meta.url), { type: "module" });
  store.onerror = () => show("failed");
  store.onmessage = (message) => passOn(message.data);
  await takeLock(() => tell({ kind: "elsewhere" }));
  store.postMessage({ module: program.module, port: channel.port2 }, [channel.port2]);
}

const element = document.querySelector("canvas");
if (element && "transferControlToOffscreen" in element && window.Worker && window.WebAssembly) {
  start(element).catch((error) => {
    console.error(error);
    show(error instanceof WebAssembly.CompileError ? "unfit" : "failed");
  });
} else {
  show("unfit");
}
