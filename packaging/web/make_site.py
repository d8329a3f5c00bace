"""Lays out the game as a static site. Usage: make_site.py WEB_BUILD DATA_FOLDER LICENCES_FOLDER SITE

The data goes in bundles: a line of JSON that lists each file's path and size, then their bytes, all gzipped. The page
unpacks them itself, so they are small from any host. They end in .bin, which no host tries to unpack on the way.
"""
import gzip
import hashlib
import json
import os
import shutil
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
START = "start.bin"

Files = dict[str, bytes]


def read_folder(folder: Path) -> Files:
    paths = sorted(Path(place, name) for place, _, names in os.walk(folder, followlinks=True) for name in names)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths if not path.name.startswith(".")}


def bundle_of(path: str) -> str:
    """All that the first hole can do without comes when the game asks for it."""
    if path.startswith("music/"):
        return f"music-{Path(path).stem}.bin"
    return "sounds.bin" if path.startswith("sounds/") else START


def bundled(files: Files) -> bytes:
    index = json.dumps([[path, len(content)] for path, content in files.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)


def release_files(build: Path, data: Files) -> Files:
    groups: dict[str, Files] = defaultdict(dict)
    groups[START]["terraputt.wasm"] = (build / "terraputt.wasm").read_bytes()
    for path, content in data.items():
        groups[bundle_of(path)][path] = content
    files = {name: bundled(group) for name, group in groups.items()}
    later = {path: bundle_of(path) for path in data if bundle_of(path) != START}
    contents = f"export const START_BYTES = {len(files[START])};\nexport const BUNDLE_OF_PATH = {json.dumps(later)};\n"
    page = {name: content for name, content in read_folder(ROOT / "web/page").items() if not name.endswith(".d.ts")}
    return files | page | {"contents.js": contents.encode(),
                           "terraputt.js": (build / "terraputt.js").read_bytes(),
                           "icon.svg": (ROOT / "assets/icon.svg").read_bytes()}


def site_files(release: Files) -> Files:
    folder = "release-" + hashlib.sha256(b"".join(release.values())).hexdigest()[:12]
    files = {f"{folder}/{name}": content for name, content in release.items()}
    needed = " ".join(f"{folder}/{name}" for name in release if not name.startswith("music-"))
    for name in "index.html", "service-worker.js":
        template = (ROOT / "web" / name).read_text(encoding="utf-8")
        files[name] = template.replace("@RELEASE@", folder).replace("@NEEDED_FILES@", needed).encode()
    files["LICENSE.txt"] = b"\n".join((ROOT / name).read_bytes() for name in ("LICENSE", "packaging/font-licence.txt"))
    return files


def main(build: Path, data: Path, licences: Path, site: Path) -> None:
    files = site_files(release_files(build, read_folder(data)))
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(licences, site / "licences")
    for name, content in files.items():
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).write_bytes(content)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
