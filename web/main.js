// The page: it starts the game in a worker, and does for it what only a page can do.

import { listen } from "./input.js";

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

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

let hasAskedToPersist = false;

/** @param {PageTask} task */
function carryOut(task) {
  switch (task.kind) {
    case "show":
      show("playing");
      // Only now, so that filling the cache does not hold up the first game.
      navigator.serviceWorker?.register("offline.js").catch(console.warn);
      navigator.serviceWorker?.controller?.postMessage(import.meta.url);
      return;
    case "fail":
      return show("failed");
    case "gameBegun":
      // Firefox asks the player, so this waits until there is something to keep.
      if (!hasAskedToPersist) navigator.storage?.persist?.().catch(console.warn);
      hasAskedToPersist = true;
      return;
    case "forgetLink":
      return history.replaceState(null, "", location.pathname + location.search);
    case "download":
      return download(task.name, task.bytes);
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
  worker.onmessage = (message) => carryOut(message.data);
  worker.onerror = (error) => show(error.message?.includes("SyntaxError") ? "unfit" : "failed");
  const [code, glyphs] = await fetching;
  const canvas = element.transferControlToOffscreen();
  /** @type {Start} */
  const first = {
    kind: "start",
    module: await WebAssembly.compile(code),
    glyphs,
    canvas,
    languages: [...navigator.languages],
    hasFinger: matchMedia("(pointer: coarse)").matches,
  };
  worker.postMessage(first, [canvas]);
  listen(element, (event) => worker.postMessage(event));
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
