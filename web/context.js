// What a job may ask of the worker that runs it.

/**
 * @param {HandedFile[]} files
 * @param {(reply: Uint8Array<ArrayBuffer>) => void} reply
 * @returns {JobContext}
 */
export function contextWith(files, reply) {
  return {
    paths: () => files.map(({ path }) => path),
    length: (index) => files[index].file.size,
    written: (index) => files[index].file.lastModified,
    read: (index, from, length) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(files[index].file.slice(from, from + length))),
    // The bytes lie in the program's own memory, and so are copied before they are sent.
    reply: (bytes) => reply(bytes.slice()),
    download: (name, bytes) => postMessage({ kind: "download", name, bytes: bytes.slice() }),
  };
}
