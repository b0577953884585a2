// The page: it starts the game in a worker, and does for it what only a page can do.

import { catchBack, forgetLink, listenToBack } from "./back.js";
import { choose, copy, download, paste, takeDropsAndPastes } from "./handing.js";
import { listen } from "./input.js";
import { StoreKeeper } from "./keeping.js";
import { play } from "./speaker.js";
import { Workers } from "./workers.js";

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

/** @param {Announcement} announcement */
function announce({ name, words, status }) {
  document.querySelector("canvas")?.setAttribute("aria-label", name);
  for (const [id, text] of Object.entries({ words, status })) {
    const region = document.getElementById(id);
    // A region that is written again is read out again.
    if (region && region.textContent !== text) region.textContent = text;
  }
}

let hasAskedToPersist = false;

/**
 * @param {PageTask} task
 * @param {(event: PageEvent | Handed) => void} tell
 * @param {Workers} workers
 * @param {StoreKeeper} keeper
 */
function carryOut(task, tell, workers, keeper) {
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
      return forgetLink();
    case "catchBack":
      return catchBack(task.catches);
    case "askForGame":
      return keeper.askOtherTab();
    case "vibrate":
      return navigator.vibrate?.(20);
    case "announce":
      return announce(task);
    case "choose":
      return choose(task.imports, task.folder, tell);
    case "paste":
      return paste(tell);
    case "copy":
      return copy(task.isLink ? `${location.origin}${location.pathname}#${task.text}` : task.text, task.byHand);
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

/** @param {HTMLCanvasElement} element */
async function start(element) {
  const fetching = Promise.all([fetchBytes("saolei_bg.wasm"), fetchBytes("glyphs.bin")]);
  await takeNewRelease(fetching);
  const worker = new Worker(new URL("game.js", import.meta.url), { type: "module" });
  /** @type {(message: GameMessage, transfer?: Transferable[]) => void} */
  const tell = (message, transfer = []) => worker.postMessage(message, transfer);
  worker.onerror = (error) => show(error.message?.includes("SyntaxError") ? "unfit" : "failed");
  const [code, glyphs] = await fetching;
  const program = { module: await WebAssembly.compile(code), glyphs };
  const passOn = (/** @type {Reply | Download} */ message) => (message.kind === "reply" ? tell(message) : download(message));
  const workers = new Workers(program, passOn, () => show("failed"));
  const keeper = new StoreKeeper(program.module, tell, download, () => show("failed"));
  worker.onmessage = (message) => carryOut(message.data, tell, workers, keeper);
  const canvas = element.transferControlToOffscreen();
  /** @type {Start} */
  const first = {
    kind: "start",
    ...program,
    canvas,
    languages: [...navigator.languages],
    // Only Safari on an iPhone or an iPad has this, and it is true once the page is on the home screen.
    isClearedSoon: "standalone" in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0,
    hasFinger: matchMedia("(pointer: coarse)").matches,
  };
  worker.postMessage(first, [canvas]);
  listen(element, tell);
  takeDropsAndPastes(tell);
  listenToBack(() => tell({ kind: "back" }));
  await keeper.take();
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
