// What passes between the page, the game's worker and the game itself.

/** A place in the canvas's own pixels, and a time in milliseconds since 1970. */
interface Moment {
  x: number;
  y: number;
  time: number;
}

/** From the page to the game. `src/hosts/browser/event.rs` reads these. */
type PageEvent =
  | { kind: "resize"; width: number; height: number; ratio: number }
  | ({ kind: "press"; button: number; shift: boolean; ctrl: boolean } & Moment)
  | ({ kind: "release"; button: number } & Moment)
  | ({ kind: "move" } & Moment)
  | ({ kind: "touch"; finger: number; phase: "down" | "move" | "up" } & Moment)
  | { kind: "wheel"; across: number; down: number }
  | { kind: "leave" | "cancel" | "key" | "hidden" | "pasteRefused" | "copyRefused" | "noSound" }
  | { kind: "link" | "pasted"; text: string };

interface HandedFile {
  file: File;
  /** Its name, after those of any folders that it came in. */
  path: string;
}

/** From the page to the game's worker, which keeps the files and tells the game only how many they are. */
interface Handed {
  kind: "handed";
  imports: boolean;
  files: HandedFile[];
}

/** From the game's worker to another, by way of the page. */
interface Work {
  work: Uint8Array<ArrayBuffer>;
  needs: Needs;
  files: HandedFile[];
}

/** What a piece of work has come to so far, on its way back to the game. */
interface Done {
  kind: "done";
  id: number;
  done: Uint8Array;
}

/** What must be ready for a piece of work. `src/hosts/browser/work.rs` says what each means. */
type Needs = "nothing" | "files" | "pixels" | "weights";

/** What slow work asks of its worker. `src/hosts/browser/desk.rs` calls these. */
interface Desk {
  paths(): string[];
  length(file: number): number;
  written(file: number): number;
  read(file: number, from: number, length: number): Uint8Array;
  report(done: Uint8Array): void;
}

/** What every worker runs. */
interface Program {
  module: WebAssembly.Module;
  glyphs: ArrayBuffer;
}

/** The page's first message to the game's worker. */
interface Start extends Program {
  kind: "start";
  canvas: OffscreenCanvas;
  languages: string[];
  hasFinger: boolean;
}

/** From the game's worker to the page. */
type PageTask =
  | { kind: "show" | "fail" | "gameBegun" | "forgetLink" | "paste" }
  | { kind: "startWork"; id: number; work: Work }
  | { kind: "cancelWork"; id: number }
  | { kind: "choose"; imports: boolean; folder: boolean }
  | { kind: "copy"; text: string; isLink: boolean }
  | { kind: "play"; samples: Float32Array<ArrayBuffer>; rate: number }
  | { kind: "download"; name: string; bytes: Uint8Array<ArrayBuffer> };

/** What the game asks of its worker. `src/hosts/browser/host.rs` calls these. */
interface Host {
  present(pixels: Uint8Array, x: number, y: number, width: number, height: number): void;
  startWork(id: number, work: Uint8Array, needs: Needs): void;
  choose(imports: boolean, folder: boolean): void;
  paste(): void;
  copy(text: string, isLink: boolean): void;
  cancelWork(id: number): void;
  play(samples: Float32Array, rate: number): void;
  fetchFont(): void;
  gameBegun(): void;
  forgetLink(): void;
  download(name: string, bytes: Uint8Array): void;
}
