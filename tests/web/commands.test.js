// Runs the program's commands in Chromium, and compares their results with the desktop program's.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { desktop, downloaded, launch, outcome, scratch, serve, SITE, visit } from "./browser.js";

const site = await serve();
const browser = await launch("llvmpipe");
after(() => browser.close());

test("the WebAssembly is at most 1.5 MB gzipped", () => {
  assert.ok(gzipSync(readFileSync(join(SITE, "flyweight.wasm"))).length <= 1_500_000);
});

for (const driver of ["SwiftShader", "llvmpipe"])
  test(`verify passes on ${driver}`, async (t) => {
    const own = await launch(driver);
    t.after(() => own.close());
    const query = "?command=verify&world=terrain:32&size=320x180&culling=thorough";
    const { status, output } = await outcome(await visit(own, site, query));
    assert.equal(status, 0, output);
    assert.ok(output.split("\n")[0].includes(driver), output);
    for (const mode of [
      "naive",
      "shared",
      "instanced",
      "batched",
      "faces",
      "merged",
      "culled",
      "lod",
    ])
      assert.match(output, new RegExp(`full +${mode} +ok[^]*plain +${mode} +ok`));
  });

async function convertInBrowser(world) {
  const page = await visit(browser, site, `?command=convert&world=${world}&seed=77&output=a.fly`);
  const bytes = await downloaded(page, /^a\.fly$/);
  await page.close();
  return bytes;
}

test("a seed gives the same terrain as on the desktop, byte for byte", async () => {
  desktop("convert", "terrain:96", "--seed", "77", "-o", "desktop.fly");
  assert.ok(
    readFileSync(join(scratch, "desktop.fly")).equals(await convertInBrowser("terrain:96")),
  );
});

function fingerprint(...world) {
  const quick = ["--mode", "instanced", "--frames", "1", "--rounds", "1", "--size", "16x16"];
  desktop("bench", ...world, ...quick, "--out", "run", "--force");
  return JSON.parse(readFileSync(join(scratch, "run/summary.json"))).settings.fingerprint;
}

// Props are rotated, and C libraries differ in the last bit of a sine. A fingerprint allows for that.
for (const world of ["tiles:24", "cubes:300"])
  test(`a seed gives the same ${world} as on the desktop`, async () => {
    writeFileSync(join(scratch, "browser.fly"), await convertInBrowser(world));
    assert.equal(fingerprint("browser.fly"), fingerprint(world, "--seed", "77"));
  });

test("trace and sweep run", async () => {
  for (const [query, expected] of [
    ["command=trace&world=terrain:16&mode=instanced", /glDrawArraysInstanced/],
    [
      "command=sweep&world=cubes:20&vary=pixels&mode=instanced&frames=1&rounds=1&size=64x64",
      /instanced/,
    ],
  ]) {
    const page = await visit(browser, site, `?${query}`);
    const { status, output } = await outcome(page);
    assert.equal(status, 0, output);
    assert.match(output, expected);
    await page.close();
  }
});

// The mode is timed against itself, but each draw call of its second copy is made four times. Those
// calls cost the page almost nothing, so only a timer that waits for the GPU can see them.
function plantSlowdown(instances) {
  const now = performance.now.bind(performance);
  performance.now = () => Math.floor(now()); // the coarsest clock that browsers have by default
  const gl = WebGL2RenderingContext.prototype;
  const { useProgram, drawArraysInstanced } = gl;
  const programs = new Set();
  let current;
  gl.useProgram = function (program) {
    useProgram.call(this, (current = program));
  };
  gl.drawArraysInstanced = function (...values) {
    if (values[3] === instances) programs.add(current);
    for (let left = [...programs][1] === current ? 4 : 1; left > 0; left--)
      drawArraysInstanced.apply(this, values);
  };
}

test("bench finds a slowdown that is planted on the GPU, with a clock of 1 ms", async (t) => {
  const context = await browser.newContext();
  t.after(() => context.close());
  await context.addInitScript(plantSlowdown, 2000);
  const query = "world=cubes:2000&modes=instanced,instanced&size=160x90&frames=6&rounds=7&out=r";
  const page = await visit(context, site, `?command=bench&${query}`);
  const { modes } = JSON.parse(await downloaded(page, /summary\.json$/));
  const [plain, slowed] = modes.map((mode) => mode.frame_ms.median);
  t.diagnostic(`${plain} ms became ${slowed} ms`);
  assert.ok(slowed / plain > 2 && slowed / plain < 8, `${plain} ms became ${slowed} ms`);
  assert.ok(modes[1].submit_ms.median < slowed / 2);
  assert.match(String(await downloaded(page, /report\.html$/)), /This ran in a browser/);
});
