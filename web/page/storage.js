// Keeps the player's folder in localStorage, a key for each file and folder.
//
// localStorage is written at once, so nothing is lost when the page closes. Each tab hears of the others' writes and
// puts them in its own folder, where the game merges them as it would those of a second copy on a desktop.
import { writeFile } from "./data.js";
import { download, filesIn } from "./files.js";
import { Notice, tellOnce } from "./notices.js";

const FOLDER = "/Terraputt";
// What the game writes into these is meant to be passed on, so it is downloaded instead of kept.
const OUTGOING = /^\/Terraputt\/(screenshots|clips|packs|exports)\/./;

/** @param {Bytes} bytes @returns {string} a character for each byte */
function textOfBytes(bytes) {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** @param {string} text @returns {Bytes} */
function bytesOfText(text) {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) // Uint8Array.from would hold up the start of a player with many levels
    bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {FileSystemOfGame} FS */
export function keepPlayerFolder(FS) {
  /** @type {Map<string, string>} the version of each file that storage has. A folder's path ends in a slash. */
  const kept = new Map();
  let isSaveDue = false;

  /** @param {string} path @returns {string} what changes whenever the file does */
  function versionOf(path) {
    const { ino, mtime } = FS.stat(path);
    return path.endsWith("/") ? "" : `${ino} ${mtime.getTime()}`;
  }

  /** @param {string | null} path @param {string | null} text null if it is gone */
  function take(path, text) {
    if (!path?.startsWith(`${FOLDER}/`))
      return;
    if (text === null) {
      kept.delete(path);
      remove(path);
      return;
    }
    if (path.endsWith("/"))
      FS.mkdirTree(path);
    else
      writeFile(FS, path, bytesOfText(text));
    kept.set(path, versionOf(path));
  }

  /** @param {string} path */
  function remove(path) {
    if (!FS.analyzePath(path).exists)
      return;
    if (!path.endsWith("/"))
      FS.unlink(path);
    else if (filesIn(FS, path.slice(0, -1)).length === 0)
      FS.rmdir(path.slice(0, -1));
  }

  /** @param {() => void} change @returns {boolean} whether the browser allowed it */
  function attempt(change) {
    try {
      change();
      return true;
    } catch (cause) {
      const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
      tellOnce(isFull ? Notice.STORAGE_FULL : Notice.STORAGE_DENIED);
      return false;
    }
  }

  /** @param {string} path @returns {boolean} */
  function store(path) {
    const text = path.endsWith("/") ? "" : textOfBytes(FS.readFile(path));
    return attempt(() => localStorage.setItem(path, text));
  }

  /** @param {Set<string>} paths all that the folder holds */
  function forgetAllBut(paths) {
    for (const path of [...kept.keys()].filter((path) => !paths.has(path)).sort().reverse())
      if (attempt(() => localStorage.removeItem(path)))
        kept.delete(path);
  }

  function save() {
    const paths = new Set(filesIn(FS, FOLDER));
    // What is gone goes first, since a file that was only renamed needs its room.
    forgetAllBut(paths);
    for (const path of paths) {
      if (OUTGOING.test(path)) {
        download(FS, path);
        FS.unlink(path);
      } else if (kept.get(path) !== versionOf(path) && store(path)) {
        kept.set(path, versionOf(path));
      }
    }
    isSaveDue = false;
  }

  // Each of the game's writes ends in one of these. The save follows once its frame has returned.
  function saveAfterChanges() {
    for (const name of /** @type {const} */ (["rename", "unlink", "mkdir", "rmdir"])) {
      /** @type {Function} */
      const change = FS[name];
      FS[name] = (/** @type {unknown[]} */ ...parts) => {
        const result = change(...parts);
        if (!isSaveDue)
          queueMicrotask(save);
        isSaveDue = true;
        return result;
      };
    }
  }

  FS.mkdir(FOLDER);
  attempt(() => Object.entries(localStorage).forEach(([path, text]) => take(path, text)));
  addEventListener("storage", (event) => take(event.key, event.newValue));
  saveAfterChanges();
}
