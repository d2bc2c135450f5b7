// The program reads and writes files in Emscripten's file system, which exists only in memory. This
// module brings the user's files in, and hands out the files that the program writes as downloads.

/**
 * The part of Emscripten's file system that the page uses.
 * @typedef {object} FileSystem
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => void} chdir
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => {mode: number, ino: number, size: number, mtime: Date}} stat
 * @property {(mode: number) => boolean} isDir
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 * @property {(path: string, bytes: Uint8Array) => void} writeFile
 */

export const WORKING_FOLDER = "/files";

/** Notices which files in a folder have changed. */
export class FolderWatch {
  /** @type {Map<string, string>} */
  #stamps = new Map();

  /**
   * @param {FileSystem} fs
   * @param {string} folder
   */
  constructor(fs, folder) {
    this.fs = fs;
    this.folder = folder;
    fs.mkdirTree(folder);
  }

  /**
   * @param {string} name
   * @returns {[string, string][]} the name and a stamp of each file at or under `name`
   */
  #list(name) {
    const path = `${this.folder}/${name}`;
    const { mode, ino, size, mtime } = this.fs.stat(path);
    if (!this.fs.isDir(mode)) return [[name, `${ino} ${size} ${mtime.getTime()}`]];
    const entries = this.fs.readdir(path).filter((entry) => entry !== "." && entry !== "..");
    return entries.flatMap((entry) => this.#list(name ? `${name}/${entry}` : entry));
  }

  /** Returns the names of the files that the program has written or removed since the last call. */
  takeChanges() {
    const before = this.#stamps;
    const now = (this.#stamps = new Map(this.#list("")));
    return {
      written: [...now.keys()].filter((name) => now.get(name) !== before.get(name)),
      removed: [...before.keys()].filter((name) => !now.has(name)),
    };
  }

  /** @param {string} name */
  read(name) {
    return this.fs.readFile(`${this.folder}/${name}`);
  }

  /**
   * Adds a file. That does not count as a change.
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  add(name, bytes) {
    this.fs.writeFile(`${this.folder}/${name}`, bytes);
    this.#stamps.set(...this.#list(name)[0]);
  }
}

/**
 * Starts a download, and adds its link to a list, because a browser may refuse several at once.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {HTMLElement} list
 */
export function download(name, bytes, list) {
  const link = document.createElement("a");
  link.download = link.textContent = name.replaceAll("/", "-");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  for (const older of list.querySelectorAll("a"))
    if (older.download === link.download) {
      URL.revokeObjectURL(older.href);
      older.parentElement?.remove();
    }
  list.appendChild(document.createElement("li")).append(link);
  link.click();
}

/** The kinds of file that can be a world. A kind that names other files comes before them. */
const WORLD_KINDS = [
  "fly",
  "vox",
  "tmx",
  "tmj",
  "tsx", // the program explains that a tileset is not a map
  "tsj",
  "gltf",
  "glb",
  "obj",
  "json",
  "png",
  "jpg",
  "jpeg",
];

/**
 * Copies the files into the working folder. Returns the name of the file that is the world: a file
 * that no other file names, such as a map among its tilesets and their pictures.
 * @param {File[]} files
 * @param {FolderWatch} folder
 */
export async function addFiles(files, folder) {
  const LARGEST_BYTES = 512 * 2 ** 20;
  const large = files.find((file) => file.size > LARGEST_BYTES);
  if (large) throw new Error(`${large.name} is over a tab's limit of 512 MiB.`);
  const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
  files.forEach((file, i) => folder.add(file.name, new Uint8Array(contents[i])));

  const texts = files.map((file, i) =>
    files.length > 1 && /\.(t[ms]?[xj]|json)$/i.test(file.name)
      ? new TextDecoder().decode(contents[i])
      : "",
  );
  const ranks = files.map(({ name }, own) => {
    const kind = WORLD_KINDS.indexOf(name.toLowerCase().split(".").pop() ?? "");
    const named = texts.some((text, i) => i !== own && text.includes(name));
    return kind < 0 ? Infinity : kind + (named ? WORLD_KINDS.length : 0);
  });
  return files[ranks.indexOf(Math.min(...ranks))].name;
}
