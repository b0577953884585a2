// A worker that runs one job at a time. The job is cancelled by ending the worker.
import { contextWith } from "./context.js";
import init, { addGlyphs, addWeights, pictureIn, runJob } from "./saolei-workers.js";

let started = Promise.resolve();

/** Only a screenshot needs them, so they do not hold up the first game. The work says so if they did not come. */
async function fetchWeights() {
  const response = await fetch("signs-net.bin");
  if (response.ok) addWeights(new Uint8Array(await response.arrayBuffer()));
}

/** @param {Uint8Array} picture */
async function decode(picture) {
  const bitmap = await createImageBitmap(new Blob([picture.slice()]));
  const { width, height } = bitmap;
  // Safari has no canvas of more than 16 million pixels, so it is copied in strips.
  const rows = Math.min(height, Math.ceil(4_000_000 / width));
  const context = new OffscreenCanvas(width, rows).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no canvas");
  context.globalCompositeOperation = "copy";
  const pixels = new Uint8Array(4 * width * height);
  for (let top = 0; top < height; top += rows) {
    context.drawImage(bitmap, 0, -top);
    pixels.set(context.getImageData(0, 0, width, Math.min(rows, height - top)).data, 4 * width * top);
  }
  bitmap.close();
  return { pixels, width };
}

onmessage = async (/** @type {MessageEvent<Job | Program>} */ { data }) => {
  if ("needs" in data) {
    await started;
    const context = contextWith(data.files, (bytes) => postMessage({ kind: "reply", bytes }, [bytes.buffer]));
    const picture = data.needs === "files" ? pictureIn(context) : undefined;
    if (picture || data.needs === "weights") await fetchWeights().catch(console.warn);
    const decoded = picture && (await decode(picture).catch(console.warn));
    runJob(data.id, data.bytes, context, decoded?.pixels ?? new Uint8Array(), decoded?.width ?? 0);
    postMessage({ kind: "idle" });
  } else {
    started = init({ module_or_path: data.module }).then(() => addGlyphs(new Uint8Array(data.glyphs)));
  }
};

postMessage({ kind: "started" });

onunhandledrejection = (event) => reportError(event.reason);
