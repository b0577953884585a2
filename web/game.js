// The worker that holds the game, its store and its canvas.

import init, { Tab, addGlyphs, openStorage } from "./saolei.js";

/** A reload's old tab lets go of the store within this, and is not worth a word. */
const HANDOVER_MS = 400;

/** @type {Tab | undefined} */
let tab;
/** @type {OffscreenCanvasRenderingContext2D} */
let context;
/**
 * The files that the player last handed over.
 * @type {HandedFile[]}
 */
let handed = [];
let timer = 0;
let hasShown = false;

const now = () => performance.timeOrigin + performance.now();

/** @param {PageTask} task */
const askPage = (task) => postMessage(task);

/** @type {Host} */
const host = {
  present(pixels, x, y, width, height) {
    const bytes = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (pixels.buffer), pixels.byteOffset, pixels.length);
    context.putImageData(new ImageData(bytes, width, height), x, y);
    if (hasShown) return;
    hasShown = true;
    askPage({ kind: "show" });
  },
  startWork(id, work, needs) {
    const files = needs === "files" || needs === "pixels" ? handed : [];
    askPage({ kind: "startWork", id, work: { work: work.slice(), needs, files } });
  },
  cancelWork: (id) => askPage({ kind: "cancelWork", id }),
  fetchFont() {
    const add = (/** @type {ArrayBuffer} */ font) => {
      tab?.fontFetched(new Uint8Array(font));
      wake(0);
    };
    fetch("unifont.bin").then((response) => (response.ok ? response.arrayBuffer().then(add) : undefined), console.warn);
  },
  choose: (imports, folder) => askPage({ kind: "choose", imports, folder }),
  paste: () => askPage({ kind: "paste" }),
  copy: (text, isLink) => askPage({ kind: "copy", text, isLink }),
  play: (samples, rate) => askPage({ kind: "play", samples: samples.slice(), rate }),
  gameBegun: () => askPage({ kind: "gameBegun" }),
  forgetLink: () => askPage({ kind: "forgetLink" }),
  download: (name, bytes) => askPage({ kind: "download", name, bytes: bytes.slice() }),
};

/**
 * Events that have piled up are all heard before the next picture.
 * @param {number} delay
 */
function wake(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const next = tab?.step(now());
    if (next !== undefined) wake(next);
  }, delay);
}

/** Waits until no other tab has the store. A page that is not secure has neither locks nor a store. */
async function takeStore() {
  const notice = setTimeout(() => {
    tab?.sayElsewhere();
    wake(0);
  }, HANDOVER_MS);
  await new Promise((taken) => {
    const holdForGood = () => new Promise(() => taken(undefined));
    navigator.locks?.request("saolei", holdForGood).catch(taken) ?? taken(undefined);
  });
  clearTimeout(notice);
  // The last holder's files are closed a moment after its lock is freed.
  for (let tries = 0; tries < 30 && !(await openStorage()); tries++) {
    await new Promise((again) => setTimeout(again, 100));
  }
}

/** @param {Start} start */
async function begin(start) {
  context = /** @type {OffscreenCanvasRenderingContext2D} */ (start.canvas.getContext("2d", { alpha: false }));
  await init({ module_or_path: start.module });
  addGlyphs(new Uint8Array(start.glyphs));
  tab = new Tab(host, start.languages, start.hasFinger, now());
  takeStore().then(() => {
    tab?.begin(crypto.getRandomValues(new BigUint64Array(1))[0]);
    wake(0);
  });
}

let started = Promise.resolve();

onmessage = async (/** @type {MessageEvent<Start | PageEvent | Handed | Done>} */ { data }) => {
  if (data.kind === "start") {
    started = begin(data);
    return;
  }
  await started;
  if (data.kind === "resize") Object.assign(context.canvas, { width: data.width, height: data.height });
  if (data.kind === "done") {
    tab?.workDone(data.id, data.done);
  } else if (data.kind === "handed") {
    handed = data.files;
    tab?.hear(JSON.stringify({ kind: "files", imports: data.imports, count: handed.length }));
  } else {
    tab?.hear(JSON.stringify(data));
  }
  wake(0);
};

onunhandledrejection = () => askPage({ kind: "fail" });
