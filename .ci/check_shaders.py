"""Compiles and links every shader at every quality, for the desktop and for WebGL, as src/render/gl/ puts it together.

Drivers forgive different things, so one that takes a shader says little about the next.
"""
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

SHADERS = Path(__file__).resolve().parent.parent / "shaders"
QUALITIES = {"LOW": 0, "MEDIUM": 1, "HIGH": 2}
HEADERS = {
    "OpenGL 3.3": "#version 330 core\n",
    "WebGL 2": "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2DShadow;\n",
}
STAGES = {"vert": "#define VERTEX\n#define VARYING out\n", "frag": "#define FRAGMENT\n#define VARYING in\n"}
INCLUDE = re.compile(r'^#include "(.+?)".*$', re.MULTILINE)
CONSTANT_EDGES = re.compile(r"smoothstep\(\s*(-?[\d.]+)\s*,\s*(-?[\d.]+)\s*,")


def with_includes(name: str, taken: set[str]) -> str:
    if name in taken:
        return ""
    taken.add(name)
    return INCLUDE.sub(lambda line: with_includes(line[1], taken), (SHADERS / name).read_text(encoding="utf-8"))


def refusals(name: str, text: str, folder: Path) -> Iterator[str]:
    names = "".join(f"#define {quality} {number}\n" for quality, number in QUALITIES.items())
    for quality, (driver, header) in product(QUALITIES, HEADERS.items()):
        files = [folder / f"shader.{stage}" for stage in STAGES]
        for file, defines in zip(files, STAGES.values()):
            file.write_text(f"{header}{names}#define QUALITY {quality}\n{defines}{text}", encoding="utf-8")
        done = subprocess.run(["glslangValidator", "-l", *files], capture_output=True, text=True, check=False)
        if done.returncode != 0:
            yield f"shaders/{name}, at {quality} on {driver}:\n{done.stdout}"


def reversed_edges(path: Path) -> Iterator[str]:
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        for low, high in CONSTANT_EDGES.findall(line):
            if float(low) >= float(high):
                yield f"shaders/{path.name}:{number}: smoothstep({low}, {high}, x) is undefined; its edges must rise"


def main() -> int:
    faults: list[str] = []
    programs = 0
    with tempfile.TemporaryDirectory() as folder:
        for path in sorted(SHADERS.glob("*.glsl")):
            faults += reversed_edges(path)
            text = with_includes(path.name, set())
            if "gl_Position" in text and text.count("void main(") >= 2:
                programs += 1
                faults += refusals(path.name, text, Path(folder))
    print("\n".join(faults) or f"All {programs} shaders are valid at every quality, on both drivers.")
    return 1 if faults or programs == 0 else 0


if __name__ == "__main__":
    sys.exit(main())
