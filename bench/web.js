// web.js SITE GAME [PART...]: measures the site against the desktop game. The parts are speed, tasks and memory;
// and hour, which is memory in real time and runs only when it is named.
import { execFileSync } from "node:child_process";
import { measureMemory } from "./web/memory.js";
import { measureTasks } from "./web/tasks.js";

const [site, game, ...chosen] = process.argv.slice(2);
const ROUNDS = 5;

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

/** @type {Record<string, () => Promise<void>>} */
const PARTS = {
  speed,
  tasks: () => measureTasks(site, game),
  memory: () => measureMemory(site, false),
  hour: () => measureMemory(site, true),
};

for (const part of chosen.length > 0 ? chosen : ["speed", "tasks", "memory"])
  await PARTS[part]();
