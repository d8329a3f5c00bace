// The page's memory while the title's bot plays for an hour.
import { readFileSync } from "node:fs";
import { visit } from "./visit.js";

const REPORT_MINUTES = [1, 10, 20, 30, 40, 50, 60];

// In the page. `played` is the game's own time, which takes no more than 250 ms from one frame.
const WATCH = `
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    globalThis.memory = Object.values(instance.exports).find((part) => part instanceof WebAssembly.Memory);
    return instance;
  };
  globalThis.played = 0;`;

// Five frames a second are the fewest that keep real time, and leave the machine free for other work.
const IN_REAL_TIME = `
  const request = requestAnimationFrame;
  let last;
  globalThis.requestAnimationFrame = (frame) => setTimeout(request, 180, (now) => {
    played += Math.min(now - (last ?? now), 250);
    last = now;
    frame(now);
  });`;

// The clock leaps from frame to frame, and all but the drawing of triangles is done.
const IN_A_HURRY = `
  let clock = 0;
  performance.now = () => (clock += 0.01);
  globalThis.requestAnimationFrame = (frame) => setTimeout(() => {
    played += 250;
    frame(clock += 250);
  });
  for (const name of ["drawArrays", "drawElements", "drawElementsInstanced", "drawArraysInstanced", "blitFramebuffer"])
    WebGL2RenderingContext.prototype[name] = () => {};`;

/** @param {number} bytes */
function mebibytes(bytes) {
  return (bytes / 2 ** 20).toFixed(1);
}

/** What the largest process of that type holds for itself, as the browser's task manager counts it.
 * @param {import("playwright-core").Browser} browser @param {string} type */
async function processBytes(browser, type) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const statuses = processInfo.filter((each) => each.type === type)
    .map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8"));
  return 1024 * Math.max(...statuses.map((status) => Number(status.match(/RssAnon:\s*(\d+)/)?.[1])));
}

/** @param {string} site @param {boolean} isInRealTime */
export function measureMemory(site, isInRealTime) {
  return visit(site, { viewport: { width: 320, height: 240 } }, async ({ browser, context, open }) => {
    await context.addInitScript(WATCH + (isInRealTime ? IN_REAL_TIME : IN_A_HURRY));
    const tab = await open();
    await tab.waitFor(/^screen title/);
    const session = await context.newCDPSession(tab.page);
    for (const minute of REPORT_MINUTES) {
      while (await tab.page.evaluate("played") < 60_000 * minute)
        await tab.page.waitForTimeout(1000);
      if (tab.faults.length > 0 || await tab.page.getByRole("alert").isVisible())
        throw new Error(`the game has stopped: ${[...tab.lines.slice(-5), ...tab.faults].join("\n")}`);
      const { usedSize } = await session.send("Runtime.getHeapUsage");
      const programBytes = await tab.page.evaluate("memory.buffer.byteLength");
      console.log(`minute ${minute}, in MiB: the page's process ${mebibytes(await processBytes(browser, "renderer"))}`,
        `(the program ${mebibytes(programBytes)}, scripts ${mebibytes(usedSize)}),`,
        `the graphics process ${mebibytes(await processBytes(browser, "GPU"))}`);
    }
  });
}
