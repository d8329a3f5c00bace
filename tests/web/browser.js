// Serves a site from a folder of its host, and plays it in Chromium. It sees the game through the journal.
import { execFileSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const FOLDER = "/games/golf/";
const PATIENCE_MS = 1000 * Number(process.env.PATIENCE_SECONDS ?? 120);

export const WINDOW = { viewport: { width: 800, height: 600 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** `host.change(name, bytes)` may give other bytes for a file, or null to refuse it. */
export async function serve(site) {
  const host = { change: (name, bytes) => bytes, served: [] };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    const stored = path.startsWith(FOLDER) ? await readFile(join(site, name)).catch(() => null) : null;
    const bytes = host.change(name, stored);
    host.served.push({ name, bytes });
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  host.close = () => server.close().closeAllConnections();
  return host;
}

export function launch(...flags) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags];
  return chromium.launch({ executablePath, args });
}

export class Tab {
  lines = [];
  cursor = 0; // what is waited for must come after this line
  faults = [];
  workerCount = 0; // of all that it has started
  #news = new EventEmitter();

  static async open(context, address, { hash = "", hasTouch = false } = {}) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.page.setDefaultTimeout(PATIENCE_MS);
    tab.touch = hasTouch ? await context.newCDPSession(tab.page) : null;
    tab.page.on("pageerror", (error) => tab.faults.push(error.stack));
    tab.page.on("worker", () => tab.workerCount++);
    tab.page.on("console", (message) => {
      if (/WebGL: INVALID|GL_INVALID/.test(message.text()))
        tab.faults.push(message.text());
      tab.lines.push(message.text());
      tab.#news.emit("line");
    });
    await tab.page.goto(`${address}?journal${hash}`);
    return tab;
  }

  catchUp() {
    this.cursor = this.lines.length;
  }

  async waitUntil(find, what) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      const found = find();
      if (found)
        return found;
      await once(this.#news, "line", { signal }).catch(() => {
        throw new Error(`waited in vain for ${what}, after:\n${[...this.lines.slice(-12), ...this.faults].join("\n")}`);
      });
    }
  }

  waitFor(pattern) {
    return this.waitUntil(() => {
      const index = this.lines.findIndex((line, i) => i >= this.cursor && pattern.test(line));
      if (index >= 0)
        this.cursor = index + 1;
      return index >= 0 && this.lines[index].match(pattern);
    }, pattern);
  }

  widgets() {
    const line = this.lines.findLast((line) => line.startsWith("widgets")) ?? "";
    return new Map([...line.matchAll(/\[(.*?)\] (-?\d+),(-?\d+)/g)].map(([, name, x, y]) => [name, { x: +x, y: +y }]));
  }

  /** Where they were when the screen last came to rest. */
  knobs() {
    const knobs = new Map();
    for (const line of this.lines.slice(0, this.lines.lastIndexOf("settled")).reverse()) {
      const found = line.match(/^knob (\d+,\d+) at (-?\d+),(-?\d+), ([\d.]+) pixels a metre, (-?\d+) cm/);
      if (!found)
        break;
      knobs.set(found[1], { x: +found[2], y: +found[3], pixelsPerMetre: +found[4], centimetres: +found[5] });
    }
    return knobs;
  }

  /** Says where all the fingers are now. */
  fingers(type, ...places) {
    const touchPoints = places.map(({ x, y }, id) => ({ x, y, id }));
    return this.touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async down(place) {
    if (this.touch)
      return this.fingers("touchStart", place);
    await this.move(place);
    await this.page.mouse.down();
  }

  move(place) {
    return this.touch ? this.fingers("touchMove", place) : this.page.mouse.move(place.x, place.y);
  }

  up() {
    return this.touch ? this.fingers("touchEnd") : this.page.mouse.up();
  }

  async frames(count) {
    await this.page.evaluate(async (count) => {
      while (count-- > 0)
        await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Waits for the widget to come to rest first. */
  async press(name) {
    const find = () => this.waitUntil(() => this.widgets().get(name), `the widget "${name}"`);
    let place = await find();
    for (let last = {}; last.x !== place.x || last.y !== place.y; place = await find()) {
      last = place;
      await this.frames(2);
    }
    this.catchUp();
    await this.down(place);
    await this.up();
  }

  /** Drags a knob to about that height. */
  async setKnob(point, centimetres) {
    const knob = this.knobs().get(point);
    this.catchUp();
    await this.down(knob);
    await this.waitFor(new RegExp(`^holding ${point} `));
    await this.move({ x: knob.x, y: knob.y - (centimetres - knob.centimetres) / 100 * knob.pixelsPerMetre });
    await this.waitFor(/^holding/);
    await this.up();
    await this.waitFor(/^settled/);
  }

  /** Sets the knobs as the hints say, until they say to roll. */
  async followHints() {
    for (let hint = []; !hint[2]?.includes("Roll!");) {
      await this.press("Hint");
      hint = await this.waitFor(/^hint(?: at knob (\d+,\d+))?: (?!Thinking)(.*)/);
      const height = hint[2].match(/^Set the ringed knob (?:back )?to ([-+]?\d+) cm/);
      if (height)
        await this.setKnob(hint[1], Number(height[1]));
    }
  }

  drop(name, content) {
    return this.page.evaluate(([name, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, [name, Uint8Array.from(Buffer.from(content))]);
  }
}
