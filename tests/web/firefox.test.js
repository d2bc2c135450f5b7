// Opens the page in Debian's Firefox, which Puppeteer drives through WebDriver BiDi.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { PATIENCE_MS, ROOT, serve, startDisplay, visit } from "./browser.js";

// The site is at 127.0.0.1, so Firefox needs no name lookups and none of its online services.
const OFFLINE = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "app.normandy.enabled": false,
  "nimbus.rollouts.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "datareporting.policy.dataSubmissionEnabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

const site = await serve();
const env = { ...process.env, LIBGL_ALWAYS_SOFTWARE: "1", MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" };
const display = await startDisplay(env);
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? String(execFileSync("which", ["firefox-esr"])).trim(),
  headless: false,
  defaultViewport: { width: 900, height: 620 },
  extraPrefsFirefox: OFFLINE,
  timeout: PATIENCE_MS,
  env,
});
after(() => browser.close().finally(() => display.kill()));

// Waits until the title matches. A fault, or a problem that the page shows, fails the test at once.
async function titled(page, pattern) {
  for (const end = Date.now() + PATIENCE_MS; !pattern.test(await page.title()); await sleep(50)) {
    assert.deepEqual(page.faults, []);
    assert.equal(await page.$eval("#problem", (box) => (box.hidden ? "" : box.textContent)), "");
    assert.ok(Date.now() < end, `'${await page.title()}' never matched ${pattern}`);
  }
}

// This function runs in the page, which can decode the PNG file.
async function shareOfGreen(base64) {
  const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, image.width, image.height);
  let green = 0;
  for (let i = 0; i < data.length; i += 4)
    green += data[i + 1] > 20 + Math.max(data[i], data[i + 2]);
  return green / (image.width * image.height);
}

test("Firefox draws the world, and Tab flips the mode", async () => {
  const page = await visit(browser, site, "");
  await titled(page, /instanced - 1 draw call/);
  await page.keyboard.press("Tab");
  await titled(page, /naive - \d+ draw calls/);
  mkdirSync(join(ROOT, "build-web/screenshots"), { recursive: true });
  const png = await page.screenshot({ path: join(ROOT, "build-web/screenshots/firefox.png") });
  const green = await page.evaluate(shareOfGreen, Buffer.from(png).toString("base64"));
  assert.ok(green > 0.05, `grass covers only ${green} of the page`);
  await page.keyboard.press("Tab");
  await titled(page, /instanced - 1 draw call/);
  assert.deepEqual(page.faults, []);
  await page.close();
});

test("verify passes in Firefox", async () => {
  const page = await visit(browser, site, "?command=verify&world=terrain:32&size=320x180");
  await page.waitForSelector("body[data-status]");
  const output = await page.$eval("#output", (element) => element.textContent);
  assert.equal(await page.$eval("body", (body) => body.dataset.status), "0", output);
  assert.match(output, /full +culled +ok[^]*plain +culled +ok/);
  assert.deepEqual(page.faults, []);
});
