// A worker for slow work, one piece at a time. It is cancelled by being ended.

import init, { addGlyphs, work } from "./saolei.js";

let started = Promise.resolve();

/**
 * @param {HandedFile[]} files
 * @returns {Desk}
 */
function deskWith(files) {
  return {
    paths: () => files.map(({ path }) => path),
    length: (index) => files[index].file.size,
    written: (index) => files[index].file.lastModified,
    read: (index, from, length) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(files[index].file.slice(from, from + length))),
    report: (done) => postMessage({ done: done.slice(), isLast: false }),
  };
}

onmessage = async (/** @type {MessageEvent<Work | Pick<Start, "module" | "glyphs">>} */ { data }) => {
  if ("work" in data) {
    await started;
    const done = work(data.work, deskWith(data.files));
    postMessage({ done, isLast: true }, [done.buffer]);
  } else {
    started = init({ module_or_path: data.module }).then(() => addGlyphs(new Uint8Array(data.glyphs)));
  }
};

onunhandledrejection = (event) => reportError(event.reason);
