// Copies the program's autosave files to IndexedDB, so that unsaved edits survive a reload. A tab
// holds a Web Lock for each file that it writes, so that another tab does not offer those edits.
import { FolderWatch } from "./files.js";

export const STATE_FOLDER = "/state";
const STORE = "unsaved";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class UnsavedEdits {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Set<string>} the files that this tab has locked */
  #locked = new Set();
  /** @type {Map<string, number>} for each file that IndexedDB lacks, the write that it waits for */
  #waiting = new Map();
  #writes = 0;

  /**
   * @param {import("./files.js").FileSystem} fs
   * @param {() => void} onFailure
   */
  constructor(fs, onFailure) {
    this.folder = new FolderWatch(fs, `${STATE_FOLDER}/flyweight/unsaved`);
    this.onFailure = onFailure;
  }

  /** Brings back the files of earlier visits. A browser that refuses storage has none. */
  async load() {
    try {
      const opening = indexedDB.open("flyweight");
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "name" });
      this.#database = await resultOf(opening);
      const files = await resultOf(this.#database.transaction(STORE).objectStore(STORE).getAll());
      const held = (await navigator.locks?.query())?.held ?? []; // plain HTTP has no locks
      for (const { name, bytes } of files)
        if (!held.some((lock) => lock.name === name)) this.folder.add(name, bytes);
    } catch {
      this.#database = undefined;
    }
  }

  /** Stores what the program has changed since the last call. */
  store() {
    const { written, removed } = this.folder.takeChanges();
    if (written.length + removed.length === 0) return;
    const write = ++this.#writes;
    for (const name of removed) this.#waiting.delete(name);
    for (const name of written) {
      this.#waiting.set(name, write);
      if (!this.#locked.has(name)) navigator.locks?.request(name, () => new Promise(() => {}));
      this.#locked.add(name);
    }
    if (!this.#database) return this.onFailure();
    const transaction = this.#database.transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    for (const name of written) store.put({ name, bytes: this.folder.read(name) });
    for (const name of removed) store.delete(name);
    transaction.onabort = this.onFailure;
    transaction.oncomplete = () => {
      for (const name of written) if (this.#waiting.get(name) === write) this.#waiting.delete(name);
    };
    transaction.commit();
  }

  /** Whether closing the tab now could lose edits. */
  get atRisk() {
    return this.#waiting.size > 0;
  }
}
