// The worker that holds the game and its canvas.

import init, { Tab, addGlyphs } from "./saolei-game.js";

/** @type {Tab | undefined} */
let tab;
/** @type {OffscreenCanvasRenderingContext2D} */
let context;
/** @type {MessagePort | undefined} */
let store;
let isClearedSoon = false;
/**
 * The files that the player last handed over.
 * @type {HandedFile[]}
 */
let handed = [];
/**
 * What the page has said before the game could hear it.
 * @type {GameMessage[]}
 */
const early = [];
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
  startJob(id, job, needs) {
    askPage({ kind: "startJob", job: { id, bytes: job.slice(), needs, files: needs === "files" ? handed : [] } });
  },
  cancelJob: (id) => askPage({ kind: "cancelJob", id }),
  tellStore: (request, needsFiles) => store?.postMessage({ bytes: request.slice(), files: needsFiles ? handed : [] }),
  fetchFont() {
    const add = (/** @type {ArrayBuffer} */ font) => {
      tab?.fontFetched(new Uint8Array(font));
      wake(0);
    };
    fetch("unifont.bin").then((response) => (response.ok ? response.arrayBuffer().then(add) : undefined), console.warn);
  },
  choose: (imports, folder) => askPage({ kind: "choose", imports, folder }),
  paste: () => askPage({ kind: "paste" }),
  copy: (text, isLink, byHand) => askPage({ kind: "copy", text, isLink, byHand }),
  vibrate: () => askPage({ kind: "vibrate" }),
  catchBack: (catches) => askPage({ kind: "catchBack", catches }),
  announce: (name, words, status) => askPage({ kind: "announce", name, words, status }),
  askForGame: () => askPage({ kind: "askForGame" }),
  play: (samples, rate) => askPage({ kind: "play", samples: samples.slice(), rate }),
  gameBegun: () => askPage({ kind: "gameBegun" }),
  forgetLink: () => askPage({ kind: "forgetLink" }),
};

/**
 * Events that have piled up are all heard before the next picture.
 * @param {number} delay
 */
function wake(delay) {
  clearTimeout(timer);
  timer = setTimeout(step, delay);
}

function step() {
  clearTimeout(timer);
  const next = tab?.step(now());
  if (next !== undefined) wake(next);
}

/** @param {Start} start */
async function begin(start) {
  context = /** @type {OffscreenCanvasRenderingContext2D} */ (start.canvas.getContext("2d", { alpha: false }));
  await init({ module_or_path: start.module });
  addGlyphs(new Uint8Array(start.glyphs));
  tab = new Tab(host, start.languages, start.hasFinger, now());
  isClearedSoon = start.isClearedSoon;
  hear(start.size);
  if (start.link) hear({ kind: "link", text: start.link });
  early.splice(0).forEach(hear);
  // The browser clears a canvas when it loses its graphics context.
  start.canvas.addEventListener("contextrestored", () => hear({ kind: "shown" }));
}

/** @param {GameMessage} message */
function hear(message) {
  if (message.kind === "resize") Object.assign(context.canvas, { width: message.width, height: message.height });
  switch (message.kind) {
    case "reply":
      tab?.reply(message.bytes);
      break;
    case "loaded":
      tab?.begin(message.bytes, crypto.getRandomValues(new BigUint64Array(1))[0], isClearedSoon);
      break;
    case "elsewhere":
      tab?.sayElsewhere();
      store?.postMessage("close");
      store = undefined;
      break;
    case "store":
      store = message.port;
      store.onmessage = ({ data }) => hear(data);
      break;
    case "handed":
      handed = message.files;
      tab?.hear(JSON.stringify({ kind: "files", imports: message.imports, paths: handed.map(({ path }) => path) }));
      break;
    default:
      tab?.hear(JSON.stringify(message));
  }
  // Safari opens a chooser, or the clipboard, only for what a worker asks while it handles the click itself.
  const endsClick = message.kind === "release" || (message.kind === "touch" && message.phase === "up");
  if (endsClick) step();
  else wake(0);
}

onmessage = (/** @type {MessageEvent<Start | GameMessage>} */ { data }) => {
  if (data.kind === "start") begin(data);
  else if (tab) hear(data);
  else early.push(data);
};

onunhandledrejection = () => askPage({ kind: "fail" });
