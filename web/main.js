// Starts the program, and joins it to the page. The program does all the drawing.
import { argumentsFrom, defaultsFor, updateAddress } from "./address.js";
import { addFiles, download, FolderWatch, WORKING_FOLDER } from "./files.js";
import { listenToKeys, listenToMouse, listenToTouch } from "./input.js";
import { Pauses } from "./pauses.js";
import { STATE_FOLDER, UnsavedEdits } from "./unsaved.js";
import { element, showFigures, showProblem, showProgress } from "./view.js";

const canvas = /** @type {HTMLCanvasElement} */ (element("#canvas"));
const query = new URLSearchParams(location.search);
const runsCommand = ["command", "help", "version"].some((key) => query.has(key));

/** @type {import("./input.js").ProgramEvent[]} */
const events = [];
/** @type {import("./view.js").WindowState | undefined} */
let state;

/** @type {import("./input.js").Send} */
function send(event) {
  if (event.kind === "move" && events.at(-1)?.kind === "move") events.pop();
  events.push(event);
}

function leaveCanvas() {
  element("#open").focus();
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** Downloads the WebAssembly, and shows how much has arrived. */
async function fetchProgram() {
  const response = await fetch("flyweight.wasm");
  if (!response.ok || !response.body) throw new Error(`flyweight.wasm: HTTP ${response.status}`);
  // A compressed response does not say how long it will be when it is unpacked.
  const packed = response.headers.has("Content-Encoding");
  const total = packed ? 0 : Number(response.headers.get("Content-Length"));
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      showProgress(
        `Downloading flyweight: ${Math.round(received / 1000)} kB`,
        total && received / total,
      );
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @param {FolderWatch} folder */
function listenToUser(folder) {
  listenToKeys(canvas, send, () => Boolean(state?.offer), leaveCanvas);
  listenToMouse(canvas, send);
  listenToTouch(canvas, send);

  /** @param {FileList | null | undefined} files */
  const open = async (files) => {
    if (!files?.length) return;
    try {
      send({ kind: "open", name: await addFiles([...files], folder) });
      canvas.focus();
    } catch (error) {
      showProblem("The files cannot be opened", messageOf(error), "Close");
    }
  };
  const picker = /** @type {HTMLInputElement} */ (element("#picker"));
  element("#open").onclick = () => picker.click();
  picker.onchange = () => open(picker.files).then(() => (picker.value = ""));
  document.ondragover = () => false;
  document.ondrop = (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files);
  };
  element("#screenshot").onclick = () => {
    send({ kind: "press", name: "F12" });
    send({ kind: "release", name: "F12" });
  };
  element("#show-details").onclick = () => {
    const hidden = element("#details").classList.toggle("unseen");
    element("#show-details").setAttribute("aria-expanded", String(!hidden));
  };
}

/**
 * Sends the files that the program writes to the downloads and to IndexedDB. The program never
 * pauses in the middle of a write, so each file is whole. A recording waits for the program's end.
 * @param {FolderWatch} folder
 * @param {UnsavedEdits} unsaved
 * @returns {() => void} a function to call when the program has ended
 */
function watchFiles(folder, unsaved) {
  const WATCH_EVERY_MS = 250;
  const recording = query.get("record");
  let recorded = false;
  const look = () => {
    for (const name of folder.takeChanges().written)
      if (name === recording) recorded = true;
      else download(name, folder.read(name), element("#downloads"));
    unsaved.store();
  };
  const timer = runsCommand ? undefined : setInterval(look, WATCH_EVERY_MS);
  document.addEventListener("visibilitychange", () => unsaved.store());
  addEventListener("beforeunload", (event) => {
    unsaved.store();
    if (unsaved.atRisk || recorded) event.preventDefault();
  });
  return () => {
    clearInterval(timer);
    look();
    if (recording && recorded) download(recording, folder.read(recording), element("#downloads"));
    recorded = false;
  };
}

/**
 * @param {number} status
 * @param {string} message the last line on stderr
 */
function showEnd(status, message) {
  const BAD_INPUT = 2;
  document.body.dataset.status = String(status);
  showProgress("");
  const text = message.replace(/^flyweight: /, "");
  if (status === BAD_INPUT)
    showProblem("Something in this link is not right", text, "Open the default world", "?");
  else if (!runsCommand && status !== 0)
    showProblem("flyweight cannot go on", text, "Open the default world", "?");
  else if (!runsCommand) showProblem("The recording has ended", text, "Start again", "?");
}

/** GLib reads the local time zone from TZ, in a form such as "+08:00". */
function timeZone() {
  const minutes = -new Date().getTimezoneOffset();
  return (
    (minutes < 0 ? "-" : "+") + new Date(Math.abs(minutes) * 60000).toISOString().slice(11, 16)
  );
}

/** @param {WebGL2RenderingContext} gl */
async function run(gl) {
  const defaults = defaultsFor(gl);
  const words = argumentsFrom(query, defaults);
  const pauses = new Pauses(gl);
  let lastError = "";
  let finishFiles = () => {};
  let nextProgressMs = 0;

  /** The functions that web/imports.js calls. */
  const page = {
    turnIsDue: () => pauses.turnIsDue(),
    giveTurn: pauses.giveTurn.bind(pauses),
    waitForFence: pauses.waitForFence.bind(pauses),
    waitForDisplay(/** @type {() => void} */ resume) {
      if (!runsCommand && !element("#progress").hidden) showProgress("");
      pauses.waitForDisplay(resume);
    },
    showProgress(/** @type {string} */ label, /** @type {number} */ fraction) {
      if (performance.now() < nextProgressMs) return;
      nextProgressMs = performance.now() + 30;
      showProgress(label, fraction);
    },
    nextEvent: () => events.shift(),
    fitCanvas() {
      const scale = Math.min(devicePixelRatio, defaults.mostPixelsPerPoint);
      const width = Math.round(canvas.clientWidth * scale);
      const height = Math.round(canvas.clientHeight * scale);
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      // A browser gives a smaller drawing buffer if the GPU cannot have one of this size.
      return { width: gl.drawingBufferWidth, height: gl.drawingBufferHeight, scale };
    },
    showState(/** @type {import("./view.js").WindowState} */ next) {
      // Browsers limit how often the address may change, so it waits until the camera is at rest.
      if (next.address.camera === state?.address.camera) updateAddress(next.address);
      showFigures((state = next));
    },
    leaveCanvas,
    exit(/** @type {number} */ status) {
      finishFiles();
      showEnd(status, lastError);
    },
  };
  const print = (/** @type {string} */ line) =>
    runsCommand && element("#output").append(`${line}\n`);

  const glue = "./flyweight.js"; // the build makes this file
  const [{ default: createProgram }, wasmBinary] = await Promise.all([
    import(glue),
    fetchProgram(),
  ]);
  const settings = {
    page,
    wasmBinary,
    print,
    printErr: (/** @type {string} */ line) => print((lastError = line)),
    preRun: (/** @type {{ENV: object}} */ { ENV }) =>
      Object.assign(ENV, { XDG_STATE_HOME: STATE_FOLDER, TZ: timeZone() }),
  };
  const program = await createProgram(settings);

  const folder = new FolderWatch(program.FS, WORKING_FOLDER);
  const unsaved = new UnsavedEdits(program.FS, warnOfStorage);
  program.FS.chdir(WORKING_FOLDER);
  finishFiles = watchFiles(folder, unsaved);
  element("#output").hidden = !runsCommand;
  if (!runsCommand) {
    await unsaved.load();
    listenToUser(folder);
    canvas.focus();
  }
  addEventListener("error", (event) => {
    pauses.stopped = true;
    showStop("flyweight has stopped", `The tab may have run out of memory (${event.message}).`);
  });
  program.callMain(words);
}

let warnedOfStorage = false;

function warnOfStorage() {
  if (warnedOfStorage) return;
  warnedOfStorage = true;
  const text = "This browser has refused to store them. Save the world before you leave the page.";
  showProblem("Your edits would not survive a reload", text, "Close");
}

/**
 * @param {string} heading
 * @param {string} cause
 */
function showStop(heading, cause) {
  showProblem(
    heading,
    `${cause} Unsaved edits will be offered again.`,
    "Continue",
    location.search || "?",
  );
}

// The blit that joins two pictures needs a canvas with no multisampling.
const gl = canvas.getContext("webgl2", {
  alpha: false,
  antialias: false,
  powerPreference: "high-performance",
});
canvas.addEventListener("webglcontextlost", () =>
  showStop("The browser has taken the GPU away", "This can happen when the GPU's memory is full."),
);
if (gl) {
  run(gl).catch((error) =>
    showProblem("flyweight cannot start", messageOf(error), "Open the default world", "?"),
  );
} else {
  const advice = "Turn on hardware acceleration in the browser's settings, or use a newer browser.";
  showProblem("This browser has no WebGL 2", advice, "Try again", location.search || "?");
}
