// Turns the address's query into the program's arguments, and keeps the address up to date. The
// program's own option table checks every key and value.

/** These options name a file to write. A link must not be able to choose the folder. */
const OUTPUT_KEYS = ["out", "output", "record"];

/** Mail programs and social sites add keys like these to the links that they show. */
const TRACKING_KEY = /^(utm_.*|fbclid|gclid|msclkid|mc_cid|mc_eid|igshid)$/;

/** These keys describe what is shown. If one of them has no value, the default is used. */
const STATE_KEYS = ["mode", "view", "camera"];

/**
 * @param {URLSearchParams} query
 * @param {{world: string, budget: number}} defaults
 * @returns {string[]} the command line, without the program's name
 */
export function argumentsFrom(query, defaults) {
  const command = query.get("command");
  const words = command ? [command] : [];
  for (const [key, value] of query) {
    if (key === "command" || key === "world" || TRACKING_KEY.test(key)) continue;
    if (value === "" && STATE_KEYS.includes(key)) continue;
    if (OUTPUT_KEYS.includes(key) && value.includes("/"))
      throw new Error(`In a browser, ${key} takes a name with no folder, not '${value}'.`);
    words.push(value === "" ? `--${key}` : `--${key}=${value}`);
  }
  const draws = !["info", "convert", "shaders", "compare"].includes(command ?? "");
  if (draws && !query.has("budget"))
    words.splice(command ? 1 : 0, 0, `--budget=${defaults.budget}`);
  if (!command && !query.has("out")) words.unshift("--out=.");
  const worlds = query.getAll("world").filter(Boolean);
  return [...words, "--", ...(worlds.length > 0 ? worlds : [defaults.world])];
}

/**
 * A phone and a software renderer start with a smaller world. The budget is in megabytes.
 * @param {WebGL2RenderingContext} gl
 */
export function defaultsFor(gl) {
  let renderer = gl.getParameter(gl.RENDERER);
  if (renderer === "WebKit WebGL") {
    const names = gl.getExtension("WEBGL_debug_renderer_info");
    if (names) renderer = gl.getParameter(names.UNMASKED_RENDERER_WEBGL);
  }
  const software = /SwiftShader|llvmpipe|softpipe|Software|Basic Render/.test(renderer);
  const handheld = matchMedia("(pointer: coarse)").matches;
  const gigabytes = "deviceMemory" in navigator ? Number(navigator.deviceMemory) : 4;
  const small = software || handheld || gigabytes < 4;
  return {
    world: small ? "terrain:64" : "terrain:128",
    budget: handheld ? 250 : Math.min(1000, Math.max(250, 150 * gigabytes)),
    // Each pixel costs time in software, and no eye can see more than two pixels per point.
    mostPixelsPerPoint: software && !handheld ? 1 : 2,
  };
}

/** @param {Record<string, string | null>} keys a null value removes its key */
export function updateAddress(keys) {
  const query = new URLSearchParams(location.search);
  for (const [key, value] of Object.entries(keys))
    if (value === null) query.delete(key);
    else query.set(key, value);
  const search = `?${query}`.replaceAll("%3A", ":").replaceAll("%2C", ",");
  if (search !== location.search) history.replaceState(null, "", search);
}
