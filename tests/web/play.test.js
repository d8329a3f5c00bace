// Plays the site in SITE as a player would. TERRAPUTT is the desktop game, which makes and checks what crosses over.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { gzipSync } from "node:zlib";
import { PHONE, Tab, WINDOW, launch, serve } from "./browser.js";

const FIRST_HOLE = "levels/tutorial/01-the-ground-moves.yaml";
const SAMPLE = "tests/samples/1/level.yaml";
const MARKUP = "<img src=x onerror=document.title=1>";

const scratch = mkdtempSync(join(tmpdir(), "terraputt-"));
let browser, host, context, tabs;

function desktop(...words) {
  return execFileSync(process.env.TERRAPUTT, words, { encoding: "utf8" }).trim();
}

async function open({ device = WINDOW, hash = "", script } = {}) {
  context ??= await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
  context.on("request", (request) => assert.match(request.url(), /^(blob:)?http:\/\/127\.0\.0\.1:/));
  if (script)
    await context.addInitScript(script);
  tabs.push(await Tab.open(context, host.address, { hash, hasTouch: device.hasTouch }));
  return tabs.at(-1);
}

/** The hints are searched for in a Worker. Returns the stars. */
async function winByHints(tab) {
  await tab.waitFor(/^screen course/);
  await tab.waitFor(/^settled/);
  await tab.followHints();
  assert.ok(tab.workerCount > 0);
  await tab.press("Roll");
  const [, stars] = await tab.waitFor(/^outcome holed, score \d+, stars (\d)/);
  await tab.waitFor(/^result/);
  return Number(stars);
}

function stored(tab, name) {
  return tab.page.evaluate((key) => localStorage.getItem(key), `/Terraputt/${name}`);
}

async function failure(tab) {
  await tab.page.getByRole("button", { name: "Try again" }).waitFor();
  return tab.page.getByRole("alert").textContent();
}

before(async () => (browser = await launch("--autoplay-policy=document-user-activation-required")));
beforeEach(async () => {
  host = await serve(process.env.SITE);
  context = null;
  tabs = [];
});
afterEach(async () => {
  await context?.close();
  host.close();
  assert.deepEqual(tabs.flatMap((tab) => tab.faults), []);
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

test("a hole is won by mouse, its stars last over a reload, and the game then starts offline", async () => {
  const tab = await open();
  await tab.press("Play");
  const stars = await winByHints(tab);
  await tab.press("Challenge a friend");
  await tab.waitFor(/^copied/);
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${host.address}#terraputt:`));
  assert.match(desktop("run", link, "--solution", "--json"), /"won": true/);

  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  host.close();
  tab.catchUp();
  await tab.page.reload();
  await tab.waitFor(/^progress 1 holes/);
  await tab.waitFor(/^screen title/);
  assert.ok(tab.widgets().has("Continue") && !tab.widgets().has("Quit"));
  assert.match(await stored(tab, "progress.yaml"), new RegExp(`stars: ${stars}`));
});

test("a hole is won by touch on a phone, where two fingers pinch", async () => {
  const tab = await open({ device: PHONE });
  await tab.press("Play");
  await tab.waitFor(/^settled/);
  const [[point, before]] = tab.knobs();
  const apart = (half) => [-half, half].map((aside) => ({ x: before.x + aside, y: before.y }));
  await tab.fingers("touchStart", ...apart(25));
  await tab.fingers("touchMove", ...apart(60));
  await tab.fingers("touchEnd");
  await tab.waitUntil(() => tab.knobs().get(point).pixelsPerMetre > 1.2 * before.pixelsPerMetre, "a closer view");
  assert.equal(tab.knobs().get(point).centimetres, 0);
  tab.cursor = 0;
  assert.ok(await winByHints(tab) > 0);
});

test("a challenge from the desktop opens by its link, and a damaged link is explained", async () => {
  const code = desktop("share", FIRST_HOLE, "--solution");
  const tab = await open({ hash: `#${code}` });
  const [, score] = await tab.waitFor(/^challenge to beat (\d+)/);
  assert.equal(Number(score), JSON.parse(desktop("run", FIRST_HOLE, "--solution", "--json")).score);
  await tab.waitFor(/^screen course/);
  await tab.page.evaluate((cut) => (location.hash = cut), code.slice(0, -5));
  await tab.waitFor(/cut short/);
  await tab.press("OK");
});

test("a link to the daily hole makes the desktop's hole in a Worker", async () => {
  const tab = await open();
  await tab.press("Daily hole");
  await tab.waitFor(/^made a hole/);
  await tab.press("Play");
  await tab.waitFor(/^settled/);
  await tab.press("Menu");
  await tab.press("Copy as a code");
  await tab.waitFor(/^copied/);
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  await tab.page.close();

  const friend = await open({ hash: new URL(link).hash });
  await friend.waitFor(/^settled/);
  assert.ok(friend.workerCount > 0);
  await friend.press("Roll");
  const [, checksum] = await friend.waitFor(/^outcome .* checksum (\w+)/);
  assert.equal(checksum, JSON.parse(desktop("run", link, "--json")).checksum);
});

test("an edit outlives a lost context, is saved, and downloads under a name that is only text", async () => {
  const tab = await open();
  await tab.press("Editor");
  await tab.press("Coin");
  await tab.down({ x: 330, y: 290 });
  await tab.up();
  await tab.waitFor(/^step 1/);
  const loss = await tab.page.evaluateHandle(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"));
  await loss.evaluate((loss) => loss.loseContext());
  assert.match(await failure(tab), /graphics/);
  await loss.evaluate((loss) => loss.restoreContext());
  await tab.waitFor(/^graphics restored/);
  await tab.frames(2);
  tab.faults.length = 0; // freeing what was lost is refused, and harms nothing
  await tab.press("Save");
  await tab.waitFor(/^typing begins/);
  await tab.page.keyboard.type(MARKUP);
  await tab.page.keyboard.press("Enter");
  const [, name] = await tab.waitFor(/^saved \/Terraputt\/levels\/(.*)/);

  tab.catchUp();
  await tab.page.reload();
  await tab.waitFor(/^screen title/);
  await tab.press("My levels");
  await tab.press("Open the folder");
  const downloading = tab.page.waitForEvent("download");
  await tab.page.getByRole("button", { name }).click();
  await (await downloading).saveAs(join(scratch, name));
  assert.match(readFileSync(join(scratch, name), "utf8"), /coins/);
  desktop("check", join(scratch, name));
  assert.equal(await tab.page.title(), "Terraputt");
});

test("a course is packed in a Worker, and the desktop reads the download", async () => {
  const level = JSON.stringify(readFileSync(SAMPLE, "latin1"));
  const tab = await open({ script: `localStorage.setItem("/Terraputt/levels/Cup/1.yaml", ${level})` });
  await tab.press("My levels");
  await tab.press("Cup");
  const downloading = tab.page.waitForEvent("download");
  await tab.press("Pack to send");
  const pack = join(scratch, "cup.zip");
  await (await downloading).saveAs(pack);
  assert.ok(tab.workerCount > 0);
  assert.match(desktop("check", pack), /1\.yaml/);
});

test("two tabs keep each other's progress, which another browser imports", async () => {
  const device = { viewport: { width: 480, height: 360 } };
  const both = [await open({ device }), await open({ device })];
  for (const [index, tab] of both.entries()) {
    await tab.page.bringToFront();
    await tab.waitFor(/^screen title/);
    await tab.drop(`${index}.yaml`, readFileSync(SAMPLE, "utf8").replace(/budget: .*/, `budget: 5${index}`));
    await tab.press("Roll");
    await tab.waitFor(/^rolling/);
    await tab.press("Menu");
    await tab.press("Leave");
    await tab.waitFor(/^screen title/);
  }
  await both[0].page.close();
  assert.match(await stored(both[1], "progress.yaml"), /0\.yaml[^]*1\.yaml/);
  await both[1].press("Settings");
  await both[1].press("Sharing");
  const downloading = both[1].page.waitForEvent("download");
  await both[1].press("Export progress");
  const exported = join(scratch, (await downloading).suggestedFilename());
  await (await downloading).saveAs(exported);

  await context.close();
  context = null;
  const tab = await open({ device });
  await tab.press("Settings");
  await tab.press("Sharing");
  const picking = tab.page.waitForEvent("filechooser");
  await tab.press("Import progress");
  await (await picking).setFiles(exported);
  await tab.waitFor(/^imported progress, now 2 holes/);
});

test("the game starts on under 3 MiB, and a new release replaces the cached one", async () => {
  const tab = await open();
  await tab.waitFor(/^first frame/);
  const asked = host.served.filter(({ name }) => !/music|sounds/.test(name));
  const needed = new Map(asked.map(({ name, bytes }) => [name, bytes]));
  const size = [...needed.values()].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
  console.log(`${size} bytes, gzipped, before the first frame`);
  assert.ok(size < 3 << 20);

  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  const [release] = [...needed.keys()].find((name) => name.includes("/")).split("/");
  host.change = (name, bytes) => name.startsWith("release-next/")
    ? readFileSync(join(process.env.SITE, name.replace("release-next", release)))
    : bytes && !name.includes("/") ? bytes.toString().replaceAll(release, "release-next") : null;
  tab.catchUp();
  await tab.page.reload();
  await tab.waitFor(/^first frame/);
  assert.match(await tab.page.locator("script").getAttribute("src"), /^release-next/);
  await tab.page.evaluate(async () => {
    while ((await caches.keys()).some((name) => !name.endsWith("release-next")))
      await new Promise(requestAnimationFrame);
  });
});

test("a hidden tab pauses Arcade", async () => {
  const tab = await open({ device: PHONE });
  await tab.press("Arcade");
  await tab.waitFor(/^screen arcade/);
  await tab.down({ x: 90, y: 720 });
  await tab.move({ x: 140, y: 720 });
  await tab.frames(4);
  for (const hidden of [true, false]) {
    await tab.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }
  await tab.waitFor(/^screen pause/);
});

test("sound starts at the first click, and only the tune that is wanted is downloaded", async () => {
  const tab = await open({
    script: () => {
      globalThis.AudioContext = class extends AudioContext {
        constructor() {
          super();
          globalThis.sound = this;
        }
      };
    },
  });
  await tab.waitFor(/^first frame/);
  const music = tab.page.waitForResponse(/music-meadow/);
  await tab.press("Play");
  await music;
  await tab.page.evaluate(async () => {
    while (globalThis.sound.state !== "running")
      await new Promise(requestAnimationFrame);
  });
  assert.ok(!host.served.some(({ name }) => /music-(?!title|meadow)/.test(name)));
});

test("a link is pasted by Ctrl+V", async () => {
  const tab = await open();
  await tab.waitFor(/^screen title/);
  const link = `${host.address}#${desktop("share", FIRST_HOLE, "--solution")}`;
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), link);
  await tab.page.keyboard.press("Control+v");
  await tab.waitFor(/^challenge to beat/);
});

test("no WebGL 2 gets plain words", async () => {
  const tab = await open({ script: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  assert.match(await failure(tab), /needs WebGL 2/);
});

test("a download that is refused or cut short gets plain words", async () => {
  for (const spoil of [() => null, (bytes) => bytes.subarray(0, 100_000)]) {
    host.change = (name, bytes) => (name.endsWith("start.bin") ? spoil(bytes) : bytes);
    assert.match(await failure(await open()), /could not be downloaded/);
  }
});

for (const [name, words] of [["SecurityError", /does not let the game keep/], ["QuotaExceededError", /no room left/]]) {
  test(`storage that throws a ${name} gets plain words, and play goes on`, async () => {
    const tab = await open({ script: `Storage.prototype.setItem = () => { throw new DOMException("", "${name}"); }` });
    await tab.press("Editor");
    await tab.waitFor(words);
    await tab.press("OK");
    await tab.press("Coin");
  });
}
