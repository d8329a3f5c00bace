// The longest tasks of the page's thread. Their processor time leaves out the waits for the graphics driver.
import { LEGS } from "./tour.js";
import { visit } from "./visit.js";

/** @typedef {{name: string, pid: number, tid: number, ts: number, tdur?: number, args: any}} TraceEvent */

/** @param {TraceEvent[]} events @returns {Map<string, number[]>} in ms, the tasks on the way to each place */
function tasksByPlace(events) {
  const places = events.filter(({ name }) => name === "TimeStamp").sort((a, b) => a.ts - b.ts);
  const tasks = new Map(places.map((place) => [place, /** @type {number[]} */ ([])]));
  for (const { name, pid, tid, ts, tdur } of events) {
    const place = places.find((place) => place.ts >= ts);
    if (name === "RunTask" && tdur && place?.pid === pid && place.tid === tid)
      tasks.get(place)?.push(tdur / 1000);
  }
  return new Map([...tasks].map(([place, times]) => [place.args.data.message, times]));
}

/** @param {string} site @param {string} game @param {string} leg @returns {Promise<Map<string, number[]>>} */
async function timeLeg(site, game, leg) {
  return visit(site, { viewport: { width: 800, height: 600 } }, async ({ browser, context, open }) => {
    const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
    await browser.startTracing(undefined, { categories });
    /** @param {string} place */
    async function reach(place) {
      await context.pages()[0].evaluate(async (place) => {
        for (let frame = 0; frame < 3; frame++)
          await new Promise(requestAnimationFrame);
        console.timeStamp(place);
      }, place);
    }
    await LEGS[leg]({ open, reach, game });
    return tasksByPlace(JSON.parse(String(await browser.stopTracing())).traceEvents);
  });
}

/** @param {string} site @param {string} game @param {string[]} [legs] */
export async function measureTasks(site, game, legs = Object.keys(LEGS)) {
  let longest = 0;
  for (const leg of legs) {
    for (const [place, times] of await timeLeg(site, game, leg)) {
      const worst = times.sort((a, b) => b - a).slice(0, 3);
      console.log(`${place}: the longest of ${times.length} tasks take ${worst.map(Math.round).join(", ")} ms`);
      longest = Math.max(longest, ...worst);
    }
  }
  console.log(`the longest task of all: ${Math.round(longest)} ms`);
}
