// The workers that run jobs. The page starts them, since Firefox sometimes freezes a worker that starts another.

/** A job that nobody waits for any more gets this long to end by itself, which spares starting another worker. */
const GRACE_MS = 200;

export class Workers {
  /** @type {Promise<Worker>[]} */
  idle = [];
  /** @type {Map<number, Promise<Worker>>} */
  busy = new Map();
  /**
   * The jobs whose workers have not started yet.
   * @type {Set<number>}
   */
  waiting = new Set();

  /**
   * @param {import("./part.js").WorkersPart} part
   * @param {ArrayBuffer} glyphs
   * @param {(message: Reply | Download) => void} report
   */
  constructor(part, glyphs, report) {
    this.part = part;
    this.glyphs = glyphs;
    this.report = report;
  }

  async newWorker() {
    const { worker, module } = await this.part.start("work.js");
    worker.postMessage({ module, glyphs: this.glyphs });
    return worker;
  }

  /** Has a worker ready for the first job. */
  warmUp() {
    this.idle.push(this.newWorker());
  }

  /** @param {Job} job */
  async start(job) {
    const starting = this.idle.pop() ?? this.newWorker();
    this.busy.set(job.id, starting);
    this.waiting.add(job.id);
    const worker = await starting;
    if (!this.waiting.delete(job.id)) return;
    worker.onmessage = ({ data }) => {
      if (data.kind !== "idle") this.report(data);
      else if (this.busy.delete(job.id)) this.idle.push(starting);
    };
    worker.postMessage(job, [job.bytes.buffer]);
  }

  /** @param {number} id */
  cancel(id) {
    const starting = this.busy.get(id);
    if (!starting) return;
    // A job that has not begun leaves its worker to the next, or each edit on a slow network would start one more.
    if (this.waiting.delete(id)) {
      this.busy.delete(id);
      this.idle.push(starting);
    } else {
      setTimeout(async () => this.busy.delete(id) && (await starting).terminate(), GRACE_MS);
    }
  }
}
