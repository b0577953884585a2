// The workers that run jobs. The page starts them, since Firefox sometimes freezes a worker that starts another.

/** A job that nobody waits for any more gets this long to end by itself, which spares starting another worker. */
const GRACE_MS = 200;

export class Workers {
  /** @type {Worker[]} */
  idle = [];
  /** @type {Map<number, Worker>} */
  busy = new Map();

  /**
   * @param {Program} program
   * @param {(message: Reply | Download) => void} report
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

  /** Has a worker ready for the first job. */
  warmUp() {
    this.idle.push(this.newWorker());
  }

  /** @param {Job} job */
  start(job) {
    const worker = this.idle.pop() ?? this.newWorker();
    this.busy.set(job.id, worker);
    worker.onmessage = ({ data }) => {
      if (data.kind !== "idle") this.report(data);
      else if (this.busy.delete(job.id)) this.idle.push(worker);
    };
    worker.postMessage(job, [job.bytes.buffer]);
  }

  /** @param {number} id */
  cancel(id) {
    setTimeout(() => {
      this.busy.get(id)?.terminate();
      this.busy.delete(id);
    }, GRACE_MS);
  }
}
