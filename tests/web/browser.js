// Serves the built site on loopback, and opens it in Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "build-web/site");
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 240_000);

// Like the plainest host, this server sets no header but the type, and the site is in a subfolder.
export async function serve(folder = SITE) {
  const PREFIX = "/some/folder/";
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
  };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const name = path.slice(PREFIX.length) || "index.html";
    const bytes = path.startsWith(PREFIX) && (await readFile(join(folder, name)).catch(() => null));
    response.writeHead(bytes ? 200 : 404, { "Content-Type": types[extname(name)] ?? "text/plain" });
    response.end(bytes || "");
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}${PREFIX}`;
}

const DRIVER_FLAGS = {
  SwiftShader: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  llvmpipe: ["--use-gl=angle", "--use-angle=gl", "--ignore-gpu-blocklist", "--enable-gpu"],
  none: ["--disable-3d-apis"],
};

// A browser reaches llvmpipe through an X server. This starts an Xvfb, and adds it to `env`.
export async function startDisplay(env) {
  const display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  env.DISPLAY = `:${String((await once(display.stdout, "data"))[0]).trim()}`;
  process.on("exit", () => display.kill());
  return display;
}

export async function launch(driver) {
  const env = { ...process.env, LIBGL_ALWAYS_SOFTWARE: "1" };
  const display = driver === "llvmpipe" ? await startDisplay(env) : undefined;
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim(),
    args: [...DRIVER_FLAGS[driver], "--disable-quic"],
    env,
  });
  browser.on("disconnected", () => display?.kill());
  return browser;
}

// Opens a page. `page.faults` collects console errors, WebGL's complaints and outside requests.
export async function visit(context, site, query) {
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  page.faults = [];
  page.downloads = [];
  page.on("download", (file) => page.downloads.push(file));
  page.on("pageerror", (error) => page.faults.push(error.stack));
  page.on("console", (message) => {
    if (message.type() === "error" || /INVALID_/.test(message.text()))
      page.faults.push(message.text());
  });
  page.on("request", (request) => {
    if (!request.url().startsWith(site) || request.method() !== "GET")
      page.faults.push(request.url());
  });
  await page.goto(site + query);
  return page;
}

// Waits until `probe`, which runs in the page, gives text that matches. Returns that text.
export async function until(page, probe, pattern, argument) {
  for (const end = Date.now() + PATIENCE_MS; ; await page.waitForTimeout(50)) {
    const problem = await page.evaluate(() => document.querySelector("#problem p")?.textContent);
    const text = String(await page.evaluate(probe, argument));
    assert.deepEqual(page.faults, []);
    if (pattern.test(text)) return text;
    assert.ok(!problem, problem);
    assert.ok(Date.now() < end, `'${text}' never matched ${pattern}`);
  }
}

export const titled = (page, pattern) => until(page, () => document.title, pattern);
export const addressed = (page, pattern) => until(page, () => location.search, pattern);
export const says = (page, selector, pattern) =>
  until(page, (name) => document.querySelector(name).textContent, pattern, selector);

// Waits for the end of a command such as verify. Returns its exit status and its output.
export async function outcome(page) {
  const status = Number(await until(page, () => document.body.dataset.status, /^\d$/));
  return { status, output: await page.textContent("#output") };
}

// Waits for a download whose name matches, and returns its bytes.
export async function downloaded(page, pattern) {
  const find = () => page.downloads.find((file) => pattern.test(file.suggestedFilename()));
  await until(page, () => "a download", { test: find });
  return readFile(await find().path());
}

export const scratch = mkdtempSync(join(tmpdir(), "flyweight-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

// Runs the desktop program in the scratch folder, and returns what it printed.
export function desktop(...words) {
  return String(execFileSync(join(ROOT, "build/flyweight"), words, { cwd: scratch }));
}
