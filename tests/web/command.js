// command.js SITE ARGUMENTS...: runs the site's own program under Node, as `terraputt ARGUMENTS...`.
// It sees the data, and the files that its arguments name.
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";

const [site, ...words] = process.argv.slice(2);
const release = join(site, readdirSync(site).find((name) => name.startsWith("release-")));
const bundle = gunzipSync(readFileSync(join(release, "start.bin")));
let at = bundle.indexOf("\n") + 1;
const index = JSON.parse(bundle.subarray(0, at));
const files = new Map(index.map(([path, size]) => [path, bundle.subarray(at, at += size)]));

// The site has no package.json to tell Node that this is a module.
const source = readFileSync(join(release, "terraputt.js"), "utf8");
const { default: createGame } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
const program = new WebAssembly.Module(files.get("terraputt.wasm"));
globalThis.self = { location: { href: "" } };
globalThis.document = null;
const game = await createGame({
  instantiateWasm: (imports, accept) => WebAssembly.instantiate(program, imports).then(accept),
  locateFile: (name) => name,
  quit: (status) => (process.exitCode = status),
});

function put(path, bytes) {
  game.FS.mkdirTree(dirname(path));
  game.FS.writeFile(path, bytes);
}

for (const [path, bytes] of files)
  put(`/data/${path}`, bytes);
for (const path of words.filter((word) => existsSync(word) && statSync(word).isFile()))
  put(resolve(path), readFileSync(path));
game.FS.mkdirTree(process.cwd());
game.FS.chdir(process.cwd());
game.callMain(words);
