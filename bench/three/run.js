// Opens the benchmark's page on each driver, and prints the results. run.sh starts this script.
import { launch, outcome, serve, visit } from "../../tests/web/browser.js";

const [folder, ...words] = process.argv.slice(2);
const cases = words.length > 0 ? [words] : [["terrain:128"], ["cubes:22500"]];
const site = await serve(folder);

for (const driver of ["llvmpipe", "SwiftShader"]) {
  const browser = await launch(driver);
  for (const words of cases) {
    const query = new URLSearchParams(words.map((word) => ["word", word]));
    const page = await visit(browser, site, `?${query}`);
    const { status, output } = await outcome(page);
    const renderer = await page.evaluate(() => {
      const gl = document.querySelector("#canvas").getContext("webgl2");
      return gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
    });
    if (!renderer.includes(driver)) throw new Error(`Chromium chose ${renderer}, not ${driver}.`);
    process.stdout.write(`${driver}: ${output}`);
    if (status !== 0) process.exit(status);
    await page.close();
  }
  await browser.close();
}
