// web.js SITE GAME [PART...]: measures the site against the desktop game. The parts are speed, tasks and memory.
import { execFileSync } from "node:child_process";

// Imported so, the tests' untyped helpers stay out of the type check.
const { Tab, WINDOW, launch, serve } = await import(new URL("../tests/web/browser.js", import.meta.url).href);
const [site, game, ...chosen] = process.argv.slice(2);
const ROUNDS = 5;
const HOUR_MS = 3_600_000;

/** @param {string[]} command @param {string} field @returns {number} */
function measure([program, ...words], field) {
  return JSON.parse(execFileSync(program, words, { encoding: "utf8" }))[field];
}

/** The best of several rounds, by turns. @param {string} name @param {string} field @param {string[]} words */
function compare(name, field, words) {
  // Node never swaps a running loop for its optimised code, as a browser can between frames.
  const inNode = [process.execPath, "--no-liftoff", "--wasm-lazy-compilation", "tests/web/command.js", site];
  let native = Infinity;
  let web = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    native = Math.min(native, measure([game, ...words], field));
    web = Math.min(web, measure([...inNode, ...words], field));
  }
  console.log(`${name}: native ${native}, web ${web} ${field}: ${(web / native).toFixed(2)} times`);
}

async function speed() {
  compare("a tick", "ns_per_tick", ["bench", "roll", "tests/samples/1/level.yaml", "--repeat", "300"]);
  compare("a tick among blobs", "ns_per_tick", ["bench", "roll", "bench/crowd.yaml", "--repeat", "20"]);
  compare("the mesher", "median_ms", ["bench", "mesh", "bench/creature.yaml"]);
}

/**
 * @param {(context: import("playwright-core").BrowserContext, address: string) => Promise<void>} visit
 * @param {import("playwright-core").BrowserContextOptions} device
 */
async function inBrowser(visit, device) {
  const host = await serve(site);
  const browser = await launch();
  try {
    await visit(await browser.newContext(device), host.address);
  } finally {
    await browser.close();
    host.close();
  }
}

/** The processor time of each task of the page's thread, which leaves out its waits for the graphics driver. */
async function tasks() {
  await inBrowser(async (context, address) => {
    const browser = /** @type {import("playwright-core").Browser} */ (context.browser());
    const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
    await browser.startTracing(undefined, { categories });
    const tab = await Tab.open(context, address);
    await tab.press("Play");
    await tab.waitFor(/^settled/);
    const searching = tab.page.waitForEvent("worker");
    for (let press = 0; press < 2; press++) { // the first hint is the level's own tip
      await tab.press("Hint");
      await tab.waitFor(/^hint(?!: Thinking)/);
    }
    await searching;
    /** @type {{name: string, tid: number, tdur?: number}[]} */
    const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
    const thread = events.find(({ name }) => name === "FireAnimationFrame")?.tid;
    const times = events.filter(({ name, tid }) => name === "RunTask" && tid === thread).map(({ tdur }) => tdur ?? 0);
    const longest = times.map((time, index) => ({ time, index })).sort((a, b) => b.time - a.time).slice(0, 5);
    console.log(`the longest of ${times.length} tasks:`,
      longest.map(({ time, index }) => `${Math.round(time / 1000)} ms (number ${index})`).join(", "));
  }, WINDOW);
}

// In the page: the test owns the clock and the frames, and all but the drawing of triangles is done.
const HURRY = `
  globalThis.clock = 0;
  performance.now = () => (clock += 0.01);
  globalThis.requestAnimationFrame = (frame) => (globalThis.nextFrame = frame);
  for (const name of ["drawArrays", "drawElements", "drawElementsInstanced", "drawArraysInstanced", "blitFramebuffer"])
    WebGL2RenderingContext.prototype[name] = () => {};
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    globalThis.memory = Object.values(instance.exports).find((part) => part instanceof WebAssembly.Memory);
    return instance;
  };`;

async function memory() {
  await inBrowser(async (context, address) => {
    await context.addInitScript(HURRY);
    const tab = await Tab.open(context, address);
    await tab.waitFor(/^first frame/);
    while (await tab.page.evaluate("clock") < HOUR_MS)
      await tab.page.evaluate("for (let i = 0; i < 100; i++) { clock += 250; nextFrame(); }");
    const session = await context.newCDPSession(tab.page);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    const sizes = [Number(await tab.page.evaluate("memory.buffer.byteLength")), usedSize, backingStorageSize];
    const [program, scripts, buffers] = sizes.map((size) => (size / 2 ** 20).toFixed(1));
    console.log(`after an hour, in MiB: the program ${program}, scripts ${scripts}, their buffers ${buffers}`);
  }, { viewport: { width: 320, height: 240 } });
}

for (const part of [speed, tasks, memory])
  if (chosen.length === 0 || chosen.includes(part.name))
    await part();
