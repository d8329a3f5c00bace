// Goes through the game as a player would. Each leg has a browser profile of its own, and tells of each place reached.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";

const LARGE_COURSE = 100;

/**
 * @typedef {object} Tourist
 * @property {(hash?: string, files?: Record<string, string>) => Promise<any>} open starts the game with these files
 *   in the player's folder, and gives a Tab of tests/web/browser.js
 * @property {(place: string) => Promise<void>} reach
 * @property {string} game the desktop's
 */

/** @param {string} path @returns {string} a character for each byte, as the page stores it */
function read(path) {
  return readFileSync(path, "latin1");
}

/** @param {Tourist} tourist @param {string} path @returns {string} */
function linkTo({ game }, path) {
  return `#${execFileSync(game, ["share", path, "--solution"], { encoding: "utf8" }).trim()}`;
}

/** @param {number} count @param {string} level @returns {Record<string, string>} */
function course(count, level) {
  return Object.fromEntries(Array.from({ length: count }, (_, i) => [`levels/Cup/${i}.yaml`, level]));
}

/** Presses each, then waits for the journal's line.
 * @param {any} tab @param {string[]} widgets @param {RegExp} line */
async function go(tab, widgets, line) {
  for (const widget of widgets)
    await tab.press(widget);
  await tab.waitFor(line);
}

/** @param {any} tab @param {string} path */
async function drop(tab, path) {
  await tab.waitFor(/^screen title/);
  await tab.drop(basename(path), readFileSync(path));
}

/** @type {Record<string, (tourist: Tourist) => Promise<void>>} */
export const LEGS = {
  async menus({ open, reach }) {
    const tab = await open();
    await tab.waitFor(/^first frame/);
    await reach("start-up");
    for (const name of ["Worlds", "Balls and trails", "High scores", "Blob lab", "Credits", "Endless", "Settings"]) {
      await go(tab, [name], /^screen (?!title)/);
      await reach(name);
      for (const page of name === "Settings" ? ["Sound", "Access", "Sharing"] : []) {
        await tab.press(page);
        await reach(page);
      }
      await tab.page.keyboard.press("Escape");
      await tab.waitFor(/^screen title/);
    }
  },

  async puzzle({ open, reach }) {
    const tab = await open();
    await go(tab, ["Play"], /^settled/);
    await reach("the first hole");
    await tab.followHints();
    await reach("hints and drags");
    await go(tab, ["Roll"], /^result/);
    await reach("a roll");
    await go(tab, ["Challenge a friend"], /^copied/);
    await tab.page.keyboard.press("F9");
    await tab.waitFor(/^screen clip/);
    await reach("starting a GIF");
    await tab.waitFor(/^clip saved/);
    await reach("a GIF");
  },

  async busyHole(tourist) {
    const tab = await tourist.open(linkTo(tourist, "levels/ember/14-eruption.yaml"));
    await tab.waitFor(/^challenge to beat/);
    await tourist.reach("a link to a busy hole");
    await tab.waitFor(/^settled/);
    await tab.setKnob([...tab.knobs().keys()][0], 20);
    await tourist.reach("a drag on it");
    await go(tab, ["Menu"], /^screen pause/);
    await tourist.reach("its menu");
    await go(tab, ["Leave"], /^screen challenge/);
    await tourist.reach("its challenge");
  },

  async finished({ open, reach }) {
    const tab = await open("", { "progress.yaml": read("tests/samples/1-finished/progress.yaml") });
    await go(tab, ["Worlds"], /^screen celebration/);
    await reach("a celebration");
    for (let screen = "celebration"; screen !== "map";) { // each world has its own
      await tab.press("Continue");
      [, screen] = await tab.waitFor(/^screen (\w+)/);
    }
    await reach("a full map");
    await go(tab, ["Scorecard"], /^screen scorecard/);
    await reach("a scorecard");
  },

  async generated({ open, reach }) {
    const tab = await open();
    await go(tab, ["Daily hole"], /^made a hole/);
    await reach("the daily hole");
    await go(tab, ["Play"], /^screen course/);
    await tab.waitFor(/^settled/);
    await go(tab, ["Menu", "Copy as a code"], /^copied/);
    const [hash] = tab.lines.findLast((/** @type {string} */ line) => line.startsWith("copied")).match(/terraputt:.*/);
    await reach("playing it");
    tab.catchUp();
    await tab.page.evaluate(`setTimeout(() => (location.hash = "${hash}"))`);
    await tab.waitFor(/^first frame/);
    await tab.waitFor(/^settled/);
    await reach("a link to it");
  },

  async endless({ open, reach }) {
    const tab = await open();
    await go(tab, ["Endless", "Start a run"], /^made a hole/);
    await reach("an Endless hole");
  },

  async editor({ open, reach }) {
    const tab = await open();
    await go(tab, ["Editor"], /^screen editor/);
    await reach("the editor");
    await tab.press("Coin");
    const { width, height } = tab.page.viewportSize();
    await tab.down({ x: 0.45 * width, y: 0.45 * height });
    await tab.up();
    await tab.waitFor(/^step 1/);
    await go(tab, ["Solve"], /^solver/);
    await reach("editing and solving");
  },

  async replay({ open, reach }) {
    const tab = await open();
    await drop(tab, "tests/samples/rules-1/arcade-bosses.replay");
    await tab.waitFor(/^screen replay/);
    await tab.press("seek");
    await tab.waitFor(/^sought/);
    await tab.waitUntil(() => tab.lines.includes("replay indexed"), "the index");
    await reach("seeking in a replay");
  },

  async packing({ open, reach }) {
    const tab = await open("", course(LARGE_COURSE, read("levels/ember/14-eruption.yaml")));
    await go(tab, ["My levels"], /^listed/);
    await reach("My levels");
    await go(tab, ["Cup"], /^listed/);
    await reach(`a course of ${LARGE_COURSE} holes`);
    await go(tab, ["Pack to send"], /^packed/);
    await reach("packing it");
  },

  async arcade({ open, reach }) {
    const tab = await open();
    await go(tab, ["Arcade"], /^screen arcade/);
    await tab.frames(10);
    await reach("Arcade");
    await tab.page.keyboard.down("ArrowDown");
    await tab.frames(100);
    await tab.page.keyboard.up("ArrowDown");
    await reach("a game of it");
  },

  async rush({ open, reach }) {
    const tab = await open();
    await go(tab, ["Rush"], /^screen rush courses/);
    await reach("Rush's courses");
    await tab.page.keyboard.press("Enter");
    await tab.waitFor(/^screen rush$/);
    await tab.page.keyboard.down("ArrowUp");
    await tab.waitFor(/^go/);
    await reach("Rush");
  },

  async brawl({ open, reach }) {
    const tab = await open();
    await go(tab, ["Brawl"], /^screen brawl lobby/);
    await reach("Brawl's lobby");
    await go(tab, ["Start"], /^go/);
    await reach("Brawl");
  },

  async party({ open, reach }) {
    const tab = await open("", { "settings.yaml": "party_rolls: 1\n" });
    await go(tab, ["Party"], /^screen party/);
    await reach("Party");
    await go(tab, ["Start"], /^party: .* is up/);
    await reach("a turn");
    await go(tab, ["Ready"], /^sculpting/);
    await go(tab, ["Roll 1 of 1", "Pass"], /^party: .* scores/);
    await reach("the reveal");
    await tab.press("Scorecard");
    await reach("the scores");
  },
};
