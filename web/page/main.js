// Downloads the game, gives it its files and the page's services, and starts it.
import { copy, paste, watchKeys } from "./clipboard.js";
import { hideCover, showFailure, showProgress } from "./cover.js";
import { dataOnDemand, downloadStart, writeFiles } from "./data.js";
import { acceptDrops, pickFile, showFolder } from "./files.js";
import { runFrames } from "./frames.js";
import { workerJobs } from "./jobs.js";
import { takeNotice } from "./notices.js";
import { keepPlayerFolder } from "./storage.js";
import createGame from "./terraputt.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));

/** What follows "#terraputt:" in the address is a code. @returns {string[]} the game's command line */
function commandLine() {
  const text = location.hash.slice(1).replace(/%([0-7][0-9a-f])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  return text.startsWith("terraputt:") ? [text] : [];
}

/** @returns {boolean} */
function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** @param {WebAssembly.Module} program @returns {Promise<Game>} */
async function instantiate(program) {
  /** @type {Partial<Page>} */
  const page = { copy, paste, takeNotice };
  const hasJournal = new URLSearchParams(location.search).has("journal");
  const game = await createGame({
    canvas,
    page,
    instantiateWasm: (imports, accept) => WebAssembly.instantiate(program, imports).then(accept, failToStart),
    preRun: [({ ENV }) => Object.assign(ENV, hasJournal ? { TERRAPUTT_JOURNAL: "1" } : {})],
    printErr: (line) => console.log(line),
  });
  page.hasData = dataOnDemand(game.FS);
  page.pickFile = () => pickFile(game);
  page.showFolder = (...texts) => showFolder(game, ...texts);
  Object.assign(page, workerJobs(game, program));
  return game;
}

/** @param {unknown} cause */
function failToStart(cause) {
  console.error(cause);
  showFailure("The game could not start in this browser. A newer Chrome, Edge, Firefox or Safari should run it.");
}

// It fails on a plain http site, and where storage is denied. The game then needs the network.
async function prepareForOffline() {
  await navigator.serviceWorker.register("service-worker.js");
}

// Starting is the game's longest work, so the page gets a turn between its parts.
function nextTask() {
  return new Promise((resolve) => setTimeout(resolve));
}

async function start() {
  showProgress(0);
  if (!hasWebGl2()) {
    showFailure("The game needs WebGL 2, which this browser does not offer. " +
      "Turn on graphics acceleration in its settings, or try another browser.");
    return;
  }
  const files = await downloadStart(showProgress).catch(console.error);
  if (!files) {
    showFailure("The game could not be downloaded. Check the connection, and try again.");
    return;
  }
  const game = await instantiate(await WebAssembly.compile(files.program));
  writeFiles(game.FS, files.data);
  keepPlayerFolder(game.FS);
  watchKeys();
  acceptDrops(game);
  await nextTask();
  game.callMain(commandLine());
  for (const step of ["its shaders were made", "its first frame"]) {
    await nextTask();
    if (game._host_frame() < 0)
      throw new Error(`the game ended before ${step}`);
  }
  hideCover();
  canvas.focus();
  runFrames(game, canvas);
  addEventListener("hashchange", () => location.reload());
  prepareForOffline().catch(console.warn);
}

start().catch(failToStart);
