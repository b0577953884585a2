// Which tab has the store. One has it at a time, by a Web Lock, and gives it up when another tab asks for it.

/** A reload's old tab lets go of the store within this time, which is not worth a word. */
const HANDOVER_MS = 400;

/** Whether there is no store yet, so that the game need not wait for one. Its folder is named in `storage.rs`. */
async function isFirstVisit() {
  try {
    await (await navigator.storage.getDirectory()).getDirectoryHandle("saolei");
    return false;
  } catch (error) {
    // After any other error there may be a store, and a returning player must never see a fresh board.
    return !navigator.storage?.getDirectory || (error instanceof DOMException && ["NotFoundError", "SecurityError"].includes(error.name));
  }
}

export class StoreKeeper {
  /** @type {Worker | undefined} */
  worker;
  hasStore = false;
  releaseLock = () => {};
  tabs = new BroadcastChannel("saolei");

  /**
   * @param {import("./part.js").WorkersPart} part
   * @param {(message: GameMessage, transfer?: Transferable[]) => void} tell Sends the game's worker a message.
   * @param {(download: Download) => void} download
   */
  constructor(part, tell, download) {
    this.part = part;
    this.tell = tell;
    this.download = download;
    // The game first tells the store all that it knows, and the store then says that it has closed.
    this.tabs.onmessage = () => this.hasStore && tell({ kind: "elsewhere" });
    // A page that waits in the back/forward cache must not keep the next visit out.
    addEventListener("pagehide", (event) => event.persisted && this.letGo());
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    document.addEventListener("visibilitychange", () => document.hidden || this.worker?.postMessage("check"));
  }

  /**
   * Waits until no other tab has the store, and then opens it. A page that is not secure has no locks.
   * @param {Promise<unknown>} shown On a first visit, nothing more is fetched until the board is on show.
   */
  async take(shown = Promise.resolve()) {
    const notice = setTimeout(() => this.tell({ kind: "elsewhere" }), HANDOVER_MS);
    await new Promise((taken) => {
      const hold = () =>
        new Promise((release) => {
          this.releaseLock = () => release(undefined);
          taken(undefined);
        });
      navigator.locks?.request("saolei", hold).catch(taken) ?? taken(undefined);
    });
    clearTimeout(notice);
    this.hasStore = true;
    const { port1, port2 } = new MessageChannel();
    this.tell({ kind: "store", port: port1 }, [port1]);
    const start = { port: port2, isFirstVisit: await isFirstVisit() };
    if (start.isFirstVisit) {
      this.tell({ kind: "loaded" });
      this.tell({ kind: "workers", state: "loading" });
      await shown;
    }
    const { worker, module } = await this.part.start("store.js");
    worker.onmessage = ({ data }) => this.hear(data);
    worker.postMessage({ ...start, module }, [port2]);
    this.worker = worker;
  }

  /** @param {StoreMessage} message */
  hear(message) {
    switch (message.kind) {
      case "download":
        return this.download(message);
      case "fleeting":
        // A store in memory is this tab's own, so other tabs need not wait for it or ask for it.
        this.tabs.onmessage = null;
        return this.releaseLock();
      case "closed":
        this.letGo();
        return this.take();
      case "dead":
        return location.reload();
    }
  }

  askOtherTab() {
    this.tabs.postMessage("let go");
  }

  letGo() {
    this.worker?.terminate();
    this.worker = undefined;
    this.hasStore = false;
    this.releaseLock();
  }
}
