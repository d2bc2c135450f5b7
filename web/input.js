// Turns keys, the mouse and touches into the events that src/platform/window_browser.c reads.

/**
 * `name` is a key as bindings.txt writes it, or for "open" the name of a file. `x` and `y` are in
 * the canvas's pixels, and `scroll` is in notches of the wheel.
 * @typedef {object} ProgramEvent
 * @property {"press" | "repeat" | "release" | "move" | "open"} kind
 * @property {string} [name]
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [scroll]
 * @typedef {(event: ProgramEvent) => void} Send
 */

/** @type {Record<string, string>} */
const KEY_NAMES = { BracketLeft: "[", BracketRight: "]", ShiftLeft: "Shift", ShiftRight: "Shift" };

/** @type {Record<string, string>} */
const CHARACTER_NAMES = { "+": "Plus", "=": "Plus", "-": "Minus" };

/**
 * A key is known by its place. Plus, minus and a letter with Ctrl are known by their characters.
 * @param {KeyboardEvent} event
 */
function keyName({ code, key, ctrlKey, metaKey }) {
  if ((ctrlKey || metaKey) && /^[a-z]$/i.test(key)) return key.toUpperCase();
  return CHARACTER_NAMES[key] ?? KEY_NAMES[code] ?? code.replace(/^(Key|Digit|Numpad|Arrow)/, "");
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 * @param {() => boolean} canRestore whether Ctrl+R restores edits; otherwise it reloads the page
 * @param {() => void} leave
 */
export function listenToKeys(canvas, send, canRestore, leave) {
  /** @type {Map<string, string>} the name that each held key was pressed with */
  const held = new Map();
  const release = (/** @type {string} */ code) => {
    if (held.has(code)) send({ kind: "release", name: held.get(code) });
    held.delete(code);
  };
  const releaseAll = () => [...held.keys()].forEach(release);

  canvas.addEventListener("keydown", (event) => {
    const name = keyName(event);
    const ctrl = event.ctrlKey || event.metaKey;
    const ours = ctrl ? /^[SYZ]$/.test(name) || (name === "R" && canRestore()) : name !== "F11";
    if (!ours || event.altKey) return;
    event.preventDefault();
    if (name === "Tab" && event.shiftKey) return leave();
    held.set(event.code, name);
    const modifiers = (ctrl ? "Ctrl+" : "") + (event.shiftKey ? "Shift+" : "");
    send({ kind: event.repeat ? "repeat" : "press", name: modifiers + name });
  });
  // macOS reports no release of a key while the Command key is down.
  canvas.addEventListener("keyup", ({ key, code }) =>
    key === "Meta" ? releaseAll() : release(code),
  );
  canvas.addEventListener("blur", releaseAll);
}

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {MouseEvent} event
 * @returns {Point}
 */
function pointOf(canvas, event) {
  const box = canvas.getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) * canvas.width) / box.width,
    y: ((event.clientY - box.top) * canvas.height) / box.height,
  };
}

/**
 * @param {Send} send
 * @param {number} scroll
 */
function turnWheel(send, scroll) {
  if (scroll) send({ kind: "press", name: scroll > 0 ? "WheelUp" : "WheelDown", scroll });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 */
export function listenToMouse(canvas, send) {
  let buttons = 0;
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerType === "touch") return;
    if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    send({ kind: "move", ...pointOf(canvas, event) });
    ["MouseLeft", "MouseRight", "MouseMiddle"].forEach((name, bit) => {
      if ((event.buttons ^ buttons) & (1 << bit))
        send({ kind: event.buttons & (1 << bit) ? "press" : "release", name });
    });
    buttons = event.buttons;
  };
  canvas.onpointerdown =
    canvas.onpointermove =
    canvas.onpointerup =
    canvas.onpointercancel =
      follow;
  canvas.oncontextmenu = () => false;
  canvas.onmousedown = () => {
    canvas.focus();
    return false; // the middle button would start to scroll the page
  };
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      send({ kind: "move", ...pointOf(canvas, event) });
      turnWheel(send, -event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? 100 : 3));
    },
    { passive: false },
  );
}

/**
 * One finger is the left button. Two fingers are the middle button, and their distance is the wheel.
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 */
export function listenToTouch(canvas, send) {
  const LONGEST_TAP_POINTS = 10;
  const ZOOM_PER_NOTCH = 1 / 0.9;
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  // The first finger presses nothing until it moves or lifts, because a second finger may follow.
  /** @typedef {"undecided" | "MouseLeft" | "MouseMiddle" | "over"} Gesture */
  /** @type {Gesture} */
  let gesture = "over";

  const distance = (/** @type {Point} */ a, /** @type {Point} */ b) =>
    Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
  const spread = () => {
    const [a, b = a] = fingers.values();
    return distance(a, b);
  };
  const moveToMiddle = () => {
    const [a, b = a] = fingers.values();
    send({ kind: "move", x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  };
  /** @param {Gesture} next */
  const begin = (next) => {
    if (gesture.startsWith("Mouse")) send({ kind: "release", name: gesture });
    gesture = next;
    if (next !== "over") moveToMiddle();
    if (next.startsWith("Mouse")) send({ kind: "press", name: next });
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "touch" || fingers.size === 2) return;
    fingers.set(event.pointerId, pointOf(canvas, event));
    begin(fingers.size === 1 ? "undecided" : "MouseMiddle");
  });
  canvas.addEventListener("pointermove", (event) => {
    const from = fingers.get(event.pointerId);
    const to = pointOf(canvas, event);
    if (!from || gesture === "over") return;
    if (gesture === "undecided") {
      if (distance(from, to) < (LONGEST_TAP_POINTS * canvas.width) / canvas.clientWidth) return;
      begin("MouseLeft");
    }
    const before = spread();
    fingers.set(event.pointerId, to);
    moveToMiddle();
    turnWheel(send, Math.log(spread() / before) / Math.log(ZOOM_PER_NOTCH));
  });
  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (!fingers.has(event.pointerId)) return;
    if (gesture === "undecided" && event.type === "pointerup") begin("MouseLeft");
    begin("over");
    fingers.delete(event.pointerId);
  };
  canvas.addEventListener("pointerup", lift);
  canvas.addEventListener("pointercancel", lift);
}
