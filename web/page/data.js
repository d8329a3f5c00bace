// Downloads the game's data. It comes in bundles, which packaging/web/make_site.py makes and describes.
import { BUNDLE_OF_PATH, START_BYTES } from "./contents.js";
import { Notice, tellOnce } from "./notices.js";

const RETRY_MS = 30_000;

/**
 * @param {string} name
 * @param {(bytes: number) => void} [onBytes] is told of each part that arrives
 * @returns {Promise<Files>}
 */
async function downloadBundle(name, onBytes) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body)
    throw new Error(`${name}: the server answers ${response.status}`);
  const counter = new TransformStream({
    transform(part, onward) {
      onBytes?.(part.length);
      onward.enqueue(part);
    },
  });
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return unbundle(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** @param {Bytes} bytes @returns {Files} */
function unbundle(bytes) {
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return new Map(index.map(([path, size]) => [path, bytes.subarray(at, (at += size))]));
}

/**
 * All that the first hole needs.
 * @param {(share: number) => void} onProgress
 * @returns {Promise<{program: Bytes, data: Files}>}
 */
export async function downloadStart(onProgress) {
  let arrived = 0;
  const data = await downloadBundle("start.bin", (bytes) => onProgress((arrived += bytes) / START_BYTES));
  const program = /** @type {Bytes} */ (data.get("terraputt.wasm")).slice();
  data.delete("terraputt.wasm");
  return { program, data };
}

/** @param {FileSystemOfGame} FS @param {string} path @param {Bytes} bytes */
export function writeFile(FS, path, bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes);
}

/** @param {FileSystemOfGame} FS @param {Files} files */
export function writeFiles(FS, files) {
  for (const [path, bytes] of files)
    writeFile(FS, `/data/${path}`, bytes);
}

/**
 * @param {FileSystemOfGame} FS
 * @returns {(path: string) => boolean} whether a file has come. Asking for one that has not starts its download.
 */
export function dataOnDemand(FS) {
  /** @type {Map<string, boolean>} whether each bundle that was asked for has come */
  const bundles = new Map();

  /** @param {string} name */
  async function download(name) {
    bundles.set(name, false);
    try {
      writeFiles(FS, await downloadBundle(name));
      bundles.set(name, true);
    } catch (cause) {
      console.warn(cause);
      if (navigator.onLine)
        tellOnce(Notice.DOWNLOAD_FAILED);
      setTimeout(() => bundles.delete(name), RETRY_MS);
    }
  }

  return (path) => {
    const name = BUNDLE_OF_PATH[path.slice("/data/".length)];
    if (name && !bundles.has(name))
      download(name);
    return !name || bundles.get(name) === true;
  };
}
