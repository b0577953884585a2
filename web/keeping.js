// Which tab has the store. One has it at a time, by a Web Lock, and gives it up when another tab asks for it.

/** A reload's old tab lets go of the store within this time, which is not worth a word. */
const HANDOVER_MS = 400;

export class StoreKeeper {
  /** @type {Worker | undefined} */
  worker;
  releaseLock = () => {};
  tabs = new BroadcastChannel("saolei");

  /**
   * @param {WebAssembly.Module} module
   * @param {(message: GameMessage, transfer?: Transferable[]) => void} tell Sends the game's worker a message.
   * @param {(download: Download) => void} download
   * @param {() => void} fail
   */
  constructor(module, tell, download, fail) {
    this.module = module;
    this.tell = tell;
    this.download = download;
    this.fail = fail;
    // The game first tells the store all that it knows, and the store then says that it has closed.
    this.tabs.onmessage = () => this.worker && tell({ kind: "elsewhere" });
    // A page that waits in the back/forward cache must not keep the next visit out.
    addEventListener("pagehide", (event) => event.persisted && this.letGo());
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    document.addEventListener("visibilitychange", () => document.hidden || this.worker?.postMessage("check"));
  }

  /** Waits until no other tab has the store, and then opens it. A page that is not secure has no locks. */
  async take() {
    const worker = new Worker(new URL("store.js", import.meta.url), { type: "module" });
    worker.onerror = this.fail;
    worker.onmessage = ({ data }) => this.hear(data);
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
    const { port1, port2 } = new MessageChannel();
    this.tell({ kind: "store", port: port1 }, [port1]);
    worker.postMessage({ module: this.module, port: port2 }, [port2]);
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
    this.releaseLock();
  }
}
