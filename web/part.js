// The part of the program that the store and the jobs run. A first visit fetches it only once the board is on show.

/** A fetch that has failed is tried again after this many milliseconds, and then less and less often. */
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 8000;

/** @param {string} name */
export async function fetchBytes(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

export class WorkersPart {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  compiled;

  /**
   * @param {(state: WorkersState) => void} report
   * @param {() => void} fail Called if the code has arrived, and then breaks.
   */
  constructor(report, fail) {
    this.report = report;
    this.fail = fail;
  }

  /**
   * @template T
   * @param {() => Promise<T>} fetchIt
   */
  async untilItArrives(fetchIt) {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        return await fetchIt();
      } catch {
        this.report("missing");
        await new Promise((again) => setTimeout(again, pause));
      }
    }
  }

  module() {
    return (this.compiled ??= this.untilItArrives(() => fetchBytes("saolei-workers_bg.wasm")).then((code) => WebAssembly.compile(code)));
  }

  /**
   * Starts a worker, which says when it has fetched its own scripts.
   * @param {"store.js" | "work.js"} script
   * @returns {Promise<{ worker: Worker, module: WebAssembly.Module }>}
   */
  async start(script) {
    /** @returns {Promise<Worker>} */
    const startOnce = () =>
      new Promise((started, failed) => {
        const worker = new Worker(new URL(script, import.meta.url), { type: "module" });
        worker.onmessage = () => started(Object.assign(worker, { onerror: this.fail }));
        worker.onerror = (error) => {
          error.preventDefault();
          failed(error);
        };
      });
    const [module, worker] = await Promise.all([this.module(), this.untilItArrives(startOnce)]);
    this.report("ready");
    return { worker, module };
  }
}
