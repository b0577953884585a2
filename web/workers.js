// The workers for slow work. The page starts them, since Firefox sometimes freezes a worker that starts another.

/** Work that nobody waits for any more gets this long to end by itself, which spares starting another worker. */
const GRACE_MS = 200;

export class Workers {
  /** @type {Worker[]} */
  idle = [];
  /** @type {Map<number, Worker>} */
  busy = new Map();

  /**
   * @param {Program} program
   * @param {(done: Done) => void} report
   * @param {() => void} fail
   */
  constructor(program, report, fail) {
    this.program = program;
    this.report = report;
    this.fail = fail;
  }

  newWorker() {
    const worker = new Worker(new URL("work.js", import.meta.url), { type: "module" });
    worker.postMessage(this.program);
    worker.onerror = this.fail;
    return worker;
  }

  /** Has a worker ready for the first piece of work. */
  warmUp() {
    this.idle.push(this.newWorker());
  }

  /**
   * @param {number} id
   * @param {Work} work
   */
  start(id, work) {
    const worker = this.idle.pop() ?? this.newWorker();
    this.busy.set(id, worker);
    worker.onmessage = ({ data }) => {
      if (!this.busy.has(id)) return;
      if (data.isLast && this.busy.delete(id)) this.idle.push(worker);
      this.report({ kind: "done", id, done: data.done });
    };
    worker.postMessage(work, [work.work.buffer]);
  }

  /** @param {number} id */
  cancel(id) {
    setTimeout(() => {
      this.busy.get(id)?.terminate();
      this.busy.delete(id);
    }, GRACE_MS);
  }
}
