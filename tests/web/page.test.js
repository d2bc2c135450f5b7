// Uses the page as a visitor does: with keys, clicks, touches and dropped files.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  addressed,
  desktop,
  downloaded,
  launch,
  ROOT,
  says,
  scratch,
  serve,
  titled,
  until,
  visit,
} from "./browser.js";

const site = await serve();
const browser = await launch("llvmpipe");
after(() => browser.close());

const DESKTOP = { viewport: { width: 900, height: 620 } };
const PHONE = {
  viewport: { width: 390, height: 664 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

// Opens the page in a new profile. The test fails at its end if the console has shown an error.
async function open(t, query, device = DESKTOP, setUp = () => {}) {
  const context = await browser.newContext(device);
  await context.addInitScript(setUp);
  const page = await visit(context, site, query);
  t.after(async () => {
    await context.close();
    assert.deepEqual(page.faults, []);
  });
  return page;
}

const focused = (page, pattern) => until(page, () => document.activeElement.id, pattern);
const announces = (page, pattern) => says(page, "#announcement", pattern);
const cellsOf = (...world) => JSON.parse(desktop("info", "--json", ...world)).cells;
const cameraOf = (search) => new URLSearchParams(search).get("camera").split(",").map(Number);
const distanceOf = ([x, y, z, tx, ty, tz]) => Math.hypot(x - tx, y - ty, z - tz);

// The pictures are for people to look at.
async function screenshot(page, name) {
  mkdirSync(join(ROOT, "build-web/screenshots"), { recursive: true });
  await page.screenshot({ path: join(ROOT, `build-web/screenshots/${name}.png`) });
}

async function drop(page, ...names) {
  const session = await page.context().newCDPSession(page);
  const data = {
    items: [],
    files: names.map((name) => join(scratch, name)),
    dragOperationsMask: 1,
  };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 450, y: 300, data });
}

async function dig(page) {
  await page.keyboard.press("z");
  await page.mouse.click(450, 330);
  await titled(page, /\*$/);
}

test("keys flip and pick modes, and the address and the figures follow", async (t) => {
  const page = await open(t, "");
  await titled(page, /^flyweight - instanced - 1 draw call - terrain:64$/);
  await page.keyboard.press("Tab");
  const calls = Number((await titled(page, /naive - \d+ draw calls/)).match(/\d+/));
  await says(
    page,
    "#figures",
    new RegExp(`Draw calls${calls.toLocaleString("en")}1Frame[\\d.]+ m?s`),
  );
  await screenshot(page, "desktop");
  for (const [key, mode] of Object.entries({
    2: "shared",
    4: "batched",
    6: "faces",
    7: "merged",
    8: "culled",
    9: "lod",
  })) {
    await page.keyboard.press(key);
    await titled(page, new RegExp(` ${mode} `));
  }
  await page.keyboard.press("F3");
  await addressed(page, /^\?world=terrain:64&mode=lod&view=calls$/);
  await page.keyboard.press("5");
  await announces(page, /indirect needs .* which this driver lacks/);
});

test("a link brings back the world, the mode, the view and the camera", async (t) => {
  const page = await open(t, "?world=terrain:24&mode=merged&view=wireframe&seed=9");
  await titled(page, /merged/);
  await page.mouse.move(600, 200);
  await page.mouse.down();
  await page.mouse.move(700, 260);
  await page.mouse.up();
  const link = await addressed(
    page,
    /^\?world=terrain:24&mode=merged&view=wireframe&seed=9&camera=/,
  );
  const again = await open(t, link);
  await titled(again, /merged - 1 draw call - terrain:24/);
  await again.keyboard.press("Tab"); // this makes the program write the address from its own state
  assert.equal(await addressed(again, /naive/), link.replace("merged", "naive"));
  await again.keyboard.press("r");
  await addressed(again, /seed=9$/);
});

test("a bad value in the address gets a message, and stays text", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await open(t, "?out=/state/x");
  await says(page, "#problem", /out takes a name with no folder/);
  for (const key of ["mode", "world", "camera", "view", "colour"]) {
    await page.goto(`${site}?${key}=${encodeURIComponent(markup)}`);
    assert.ok((await says(page, "#problem", /link is not right/)).includes(markup));
    assert.equal(await page.locator("#problem img").count(), 0);
  }
  await Promise.all([page.waitForEvent("load"), page.click("#problem a")]);
  await titled(page, /draw call/);
});

test("empty values and tracking keys do not spoil a link", async (t) => {
  const page = await open(t, "?world=terrain:16&mode=&msclkid=1");
  await titled(page, /instanced - 1 draw call - terrain:16$/);
});

test("the keyboard can leave the canvas and come back", async (t) => {
  const page = await open(t, "?world=terrain:16");
  await titled(page, /draw call/);
  for (const key of ["Escape", "Shift+Tab"]) {
    await focused(page, /^canvas$/);
    await page.keyboard.press(key);
    await focused(page, /^open$/);
    await page.keyboard.press("Shift+Tab");
  }
  await page.keyboard.press("F2");
  await titled(page, /side by side$/);
});

test("edits survive a reload, and the saved file opens on the desktop", async (t) => {
  const page = await open(t, "?world=terrain:24");
  page.on("dialog", (dialog) => dialog.dismiss());
  await titled(page, /draw call/);
  await dig(page);
  const stored = () =>
    new Promise((resolve) => {
      indexedDB.open("flyweight").onsuccess = ({ target }) =>
        (target.result.transaction("unsaved").objectStore("unsaved").count().onsuccess = (event) =>
          resolve(event.target.result));
    });
  await until(page, stored, /1/);

  const second = await visit(page.context(), site, "?world=terrain:16");
  assert.doesNotMatch(await announces(second, /The mode is/), /unsaved/);
  await second.close();

  await page.reload();
  await announces(page, /You have unsaved edits/);
  await page.keyboard.press("Control+r");
  await titled(page, /terrain:24 \*$/);
  await page.keyboard.press("Control+s");
  writeFileSync(join(scratch, "saved.fly"), await downloaded(page, /^terrain-24\.fly$/));
  assert.ok(
    cellsOf("saved.fly") < cellsOf("terrain:24") &&
      cellsOf("saved.fly") > 0.9 * cellsOf("terrain:24"),
  );
  await until(page, stored, /0/);
});

test("a recording is downloaded at the end, and replays on the desktop", async (t) => {
  const page = await open(t, "?world=terrain:24&record=game.fly");
  await titled(page, /draw call/);
  await dig(page);
  await page.keyboard.press("Escape"); // closes the Edit pane
  await page.keyboard.press("Escape");
  await says(page, "#problem", /The recording has ended/);
  if (page.downloads.length === 0) await page.waitForEvent("download");
  await page.downloads[0].saveAs(join(scratch, "game.fly"));
  assert.ok(cellsOf("--replay", "game.fly") < cellsOf("terrain:24"));
});

test("files open by drop and by the picker, and a map finds the files that it names", async (t) => {
  desktop("convert", "terrain:20", "-o", "岛 1.fly");
  desktop("render", "cubes:9", "--size", "32x32", "-o", "tiles.png");
  const files = {
    "a tileset.tsx": `<tileset name="t" tilewidth="16" tileheight="16" tilecount="4" columns="2">
      <image source="../art/tiles.png" width="32" height="32"/></tileset>`,
    "map.tmx": `<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
      <tileset firstgid="1" source="sets/a tileset.tsx"/>
      <layer name="l" width="3" height="2"><data encoding="csv">1,2,3,4,1,2</data></layer></map>`,
    "tree.obj": "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
    "broken.vox": "not voxels",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(scratch, name), text);

  const page = await open(t, "?world=terrain:16&mode=shared");
  await titled(page, /draw call/);
  await drop(page, "岛 1.fly");
  await titled(page, / - 岛 1\.fly$/);
  await addressed(page, /^\?mode=shared$/);
  await drop(page, "tree.obj");
  await announces(page, /tree\.obj: OBJ and glTF files do not open in a browser/);
  await drop(page, "broken.vox");
  await announces(page, /broken\.vox: /);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open")]);
  await chooser.setFiles(
    ["tiles.png", "a tileset.tsx", "map.tmx"].map((name) => join(scratch, name)),
  );
  await titled(page, /shared - 6 draw calls - map\.tmx$/);
  assert.deepEqual(page.downloads, []);
});

// In this page, each wait for the display seems to last an hour, as it can in a hidden tab.
function makeDisplaySlow() {
  const now = performance.now.bind(performance);
  const request = requestAnimationFrame;
  let waited = 0;
  performance.now = () => now() + waited;
  window.requestAnimationFrame = (then) => request(() => then((waited += 3_600_000)));
}

test("screenshots and logs are downloads, and a frame's time leaves out the display", async (t) => {
  const page = await open(t, "?world=terrain:16", DESKTOP, makeDisplaySlow);
  await titled(page, /draw call/);
  await page.keyboard.press("l");
  const start = await page.evaluate(() => performance.now());
  await until(page, (from) => performance.now() > from + 8 * 3_600_000, /true/, start);
  await page.keyboard.press("l");
  const [header, ...rows] = String(await downloaded(page, /frames\.csv$/))
    .trim()
    .split("\n");
  const times = rows.map((row) => Number(row.split(",")[header.split(",").indexOf("frame_ms")]));
  assert.ok(times.length > 0 && times.every((ms) => ms > 0 && ms < 3_600_000), String(times));
  await page.keyboard.press("F12");
  const picture = await downloaded(page, /\.png$/);
  assert.equal(picture.readUInt32BE(16), DESKTOP.viewport.width);
  assert.ok(picture.length > 30_000, "a picture of one colour would be smaller");
});

test("the tour runs, with its measurement", async (t) => {
  const page = await open(t, "?world=terrain:32&tour=1");
  for (let step = 1; step <= 9; step++) {
    await titled(page, new RegExp(`tour ${step}$`));
    if (step === 4) await addressed(page, /^\?world=terrain:32&tour=4$/);
    await page.keyboard.press("Enter");
  }
  await titled(page, /terrain:32$/);
});

test("a large world shows its progress, and the page stays alive meanwhile", async (t) => {
  // Here the program's clock runs fast, so the load seems long on any machine.
  const page = await open(t, "?world=terrain:256&mode=lod", DESKTOP, () => {
    const now = performance.now.bind(performance);
    performance.now = () => 50 * now();
    window.seen = new Set();
    const look = () => {
      if (/Generating|Filling/.test(document.querySelector("#progress")?.textContent))
        window.seen.add(document.querySelector("progress").value);
    };
    new MutationObserver(look).observe(document, { subtree: true, attributes: true });
  });
  await until(page, () => window.seen.size > 5, /true/);
  await until(page, () => document.querySelector("#progress").hidden, /true/);
});

test("on a phone, a tap presses a button, one finger turns and two fingers zoom", async (t) => {
  const page = await open(t, "?world=terrain:48", PHONE);
  await titled(page, /instanced/);
  await screenshot(page, "phone");
  const { height } = await page.locator("#canvas").boundingBox();
  await page.touchscreen.tap(92, height - 52); // the button Flip
  await titled(page, /naive/);

  const session = await page.context().newCDPSession(page);
  const touch = async (...steps) => {
    for (const [i, points] of [...steps, []].entries())
      await session.send("Input.dispatchTouchEvent", {
        type: i === 0 ? "touchStart" : points.length > 0 ? "touchMove" : "touchEnd",
        touchPoints: points.map((x, id) => ({ x, y: 300, id })),
      });
  };
  await touch([150], [200], [250]);
  const turned = await addressed(page, /camera=/);
  await touch([170, 220], [150, 240], [145, 245]);
  const zoom = (search) => distanceOf(cameraOf(search)) / distanceOf(cameraOf(turned));
  let search = turned;
  while (Math.abs(zoom(search) - 0.5) > 0.02)
    search = await addressed(page, { test: (now) => now !== search });
});

test("a lost context gets a message, and the page then continues where it was", async (t) => {
  const page = await open(t, "?world=terrain:16&mode=shared");
  const title = await titled(page, /draw calls/);
  await page.evaluate(() =>
    document
      .querySelector("canvas")
      .getContext("webgl2")
      .getExtension("WEBGL_lose_context")
      .loseContext(),
  );
  await says(page, "#problem", /taken the GPU away/);
  await Promise.all([page.waitForEvent("load"), page.click("#problem a")]);
  assert.equal(await titled(page, /draw calls/), title);
});

test("a browser with no WebGL 2 gets a message", async (t) => {
  const plain = await launch("none");
  t.after(() => plain.close());
  await says(await visit(plain, site, ""), "#problem", /no WebGL 2/);
});
