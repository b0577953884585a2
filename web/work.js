// A worker for slow work, one piece at a time. It is cancelled by being ended.

import init, { addGlyphs, work } from "./saolei.js";

let started = Promise.resolve();

onmessage = async (/** @type {MessageEvent<Uint8Array | Pick<Start, "module" | "glyphs">>} */ { data }) => {
  if (data instanceof Uint8Array) {
    await started;
    const done = work(data);
    postMessage(done, [done.buffer]);
  } else {
    started = init({ module_or_path: data.module }).then(() => addGlyphs(new Uint8Array(data.glyphs)));
  }
};

onunhandledrejection = (event) => reportError(event.reason);
