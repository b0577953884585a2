// What the player hands over and takes away: files, folders and the clipboard.

/** @typedef {(event: PageEvent | Handed) => void} Tell */

/**
 * @param {boolean} imports
 * @param {boolean} folder
 * @param {Tell} tell
 */
export function choose(imports, folder, tell) {
  // The chooser is in the document, or iOS may collect it before it has answered. It names no types, so that a phone
  // offers its photo library beside its files, and greys out no replay.
  const chooser = /** @type {HTMLInputElement} */ (document.querySelector("input[type=file]"));
  Object.assign(chooser, { value: "", multiple: imports, webkitdirectory: folder });
  chooser.onchange = () => {
    const files = [...(chooser.files ?? [])].map((file) => ({ file, path: file.webkitRelativePath || file.name }));
    tell({ kind: "handed", imports, files });
  };
  chooser.click();
}

/** @param {Tell} tell */
export async function paste(tell) {
  try {
    const [item] = await navigator.clipboard.read();
    if (item?.types.includes("image/png")) {
      const file = new File([await item.getType("image/png")], "clipboard.png");
      return tell({ kind: "handed", imports: false, files: [{ file, path: file.name }] });
    }
    // A phone copies a link under a type of its own.
    const type = ["text/plain", "text/uri-list"].find((type) => item?.types.includes(type));
    tell({ kind: "pasted", text: type ? await (await item.getType(type)).text() : "" });
  } catch {
    tell({ kind: "pasteRefused" });
  }
}

/**
 * @param {string} text
 * @param {string} byHand What to say if the player must copy the text themselves.
 */
export async function copy(text, byHand) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
    const box = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));
    dialog.querySelector("label")?.replaceChildren(byHand);
    box.value = text;
    dialog.showModal();
    box.select();
  }
}

/** @param {Download} download */
export async function download({ name, bytes }) {
  // A chat's web view may ignore a download, so a phone is offered its share sheet first.
  const shared = { files: [new File([bytes], name)] };
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.(shared)) {
    const isDealtWith = await navigator.share(shared).then(() => true, (error) => error.name === "AbortError");
    if (isDealtWith) return;
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<HandedFile[]>}
 */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((found, lost) => /** @type {FileSystemFileEntry} */ (entry).file(found, lost));
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  // A folder is read a hundred entries at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((read, lost) => reader.readEntries(read, lost));
    if (entries.length === 0) return found;
    found.push(...(await Promise.all(entries.map(filesIn))).flat());
  }
}

/**
 * @param {DataTransfer | null} data
 * @param {Tell} tell
 */
async function take(data, tell) {
  if (!data) return;
  if (data.files.length === 0) return tell({ kind: "pasted", text: data.getData("text") });
  // Nothing can be asked of the data after the first wait.
  const items = [...data.items].filter((item) => item.kind === "file");
  const found = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    const asFile = file ? [{ file, path: file.name }] : [];
    return entry?.isDirectory ? filesIn(entry).catch(() => asFile) : asFile;
  });
  tell({ kind: "handed", imports: false, files: (await Promise.all(found)).flat() });
}

/** @param {Tell} tell */
export function takeDropsAndPastes(tell) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer, tell);
  });
  addEventListener("paste", (event) => take(event.clipboardData, tell));
}
