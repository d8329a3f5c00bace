// Files come in by a picker or a drop, and go out as downloads.
import { writeFile } from "./data.js";
import { button, showDialog } from "./dialog.js";
import { Notice, tell } from "./notices.js";

const LARGEST_FILE = 64 << 20;
const DOWNLOAD_MS = 60_000; // for which the browser can still fetch one

/**
 * @param {FileSystemOfGame} FS
 * @param {string} folder
 * @returns {string[]} the paths of all that is in it, hidden files aside. Those of folders end in a slash.
 */
export function filesIn(FS, folder) {
  return FS.readdir(folder).filter((name) => !name.startsWith(".")).sort().flatMap((name) => {
    const path = `${folder}/${name}`;
    return FS.isDir(FS.stat(path).mode) ? [`${path}/`, ...filesIn(FS, path)] : [path];
  });
}

/** @param {FileSystemOfGame} FS @param {string} path */
export function download(FS, path) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([FS.readFile(path)], { type: "application/octet-stream" }));
  link.download = path.slice(path.lastIndexOf("/") + 1);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/** @param {Game} game @param {File | undefined} file */
async function open(game, file) {
  if (!file)
    return;
  const path = `/opened/${file.name}`;
  const bytes = file.size <= LARGEST_FILE && await file.arrayBuffer().catch(console.warn);
  if (!bytes) {
    tell(Notice.FILE_REFUSED);
    return;
  }
  writeFile(game.FS, path, new Uint8Array(bytes));
  const text = game.allocateUTF8(path);
  game._host_open_file(text);
  game._free(text);
}

/** @param {Game} game */
export function pickFile(game) {
  const picker = document.createElement("input");
  picker.type = "file";
  picker.onchange = () => open(game, picker.files?.[0]);
  picker.click();
}

/** @param {Game} game */
export function acceptDrops(game) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(game, event.dataTransfer?.files[0]);
  });
}

/**
 * Stands in for a desktop's file manager.
 * @param {Game} game @param {string} folder @param {string} title @param {string} openLabel @param {string} closeLabel
 */
export function showFolder(game, folder, title, openLabel, closeLabel) {
  const list = document.createElement("div");
  for (const path of filesIn(game.FS, folder).filter((path) => !path.endsWith("/")))
    list.append(button(path.slice(folder.length + 1), () => download(game.FS, path)));
  const opener = button(openLabel, () => {
    dialog.close();
    pickFile(game);
  });
  const dialog = showDialog(title, [list, opener], closeLabel);
}
