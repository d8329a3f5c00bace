"""Checks the rules of docs/architecture.md that a compiler does not. Usage: house_rules.py BUILD_FOLDER

Give it an unoptimised build, in which no call has been folded away.
"""
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

SOURCES = Path(__file__).resolve().parent.parent / "src"

# What each folder may include, along with all that those may.
MAY_INCLUDE: dict[str, list[str]] = {
    "base": [],
    "ground": ["base"],
    "blob": ["base"],
    "yaml": ["base", "libyaml"],
    "level": ["ground", "blob", "yaml"],
    "sim": ["level"],
    "solve": ["sim"],
    "generate": ["solve"],
    "live": ["sim"],
    "arcade": ["live"],
    "rush": ["live"],
    "brawl": ["live"],
    "replay": ["arcade", "rush", "brawl"],
    "edit": ["solve", "rush"],
    "share": ["generate"],
    "language": ["base", "SDL"],
    "platform": ["language"],
    "input": ["platform"],
    "render": ["replay", "edit", "SDL", "OpenGL", "cglm", "text libraries"],
    "audio": ["sim", "platform"],
    "ui": ["render", "input"],
    "save": ["ui", "share"],
    "campaign": ["save"],
    "game": ["campaign", "audio"],
    "view": ["game"],
    "screens": ["view"],
    "cli": ["screens"],
    "synth": ["base"],
}
LIBRARY_HEADERS = {"libyaml": r"yaml\.h", "SDL": r"SDL", "OpenGL": r"GL(ES3)?/", "cglm": r"cglm/",
                   "text libraries": r"hb[-.]|fribidi\.h|unilbrk\.h"}
SIMULATION = {"ground", "level", "sim", "solve", "generate", "live", "arcade", "rush", "brawl", "replay"}

# IEEE 754 fixes every bit of these results. Those of sin, exp, pow and the like differ between C libraries.
EXACT_MATHS = re.compile(r"(sqrt|fabs|floor|ceil|trunc|l{0,2}(round|rint)|fmin|fmax|fmod|copysign|ldexp|frexp)f?")
HIDDEN_STATE = re.compile(r"time|clock|clock_gettime|gettimeofday|timespec_get|s?rand(om)?|strtok|setlocale|getenv")
WRITABLE_SECTION = re.compile(r"\.t?(bss|data)(?!\.rel\.ro)|\*COM\*")


@dataclass
class Unit:
    """A compiled file."""
    source: Path
    defines: set[str] = field(default_factory=set)
    uses: set[str] = field(default_factory=set)
    variables: set[str] = field(default_factory=set)


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def reachable(folder: str) -> set[str]:
    return {folder} | {name for other in MAY_INCLUDE.get(folder, []) for name in reachable(other)}


def owner(header: str) -> str | None:
    """The folder or library that a header belongs to; None for the C library's and for generated ones."""
    folder = header.split("/")[0]
    if (SOURCES / folder).is_dir():
        return folder
    return next((name for name, pattern in LIBRARY_HEADERS.items() if re.match(pattern, header)), None)


def wrong_includes() -> Iterator[str]:
    for path in sorted(SOURCES.rglob("*.[ch]")):
        source = path.relative_to(SOURCES)
        allowed = reachable(source.parts[0]) | {None}
        for header in re.findall(r'^#\s*include\s*[<"](.+?)[>"]', path.read_text(encoding="utf-8"), re.MULTILINE):
            if owner(header) not in allowed or header.startswith(".."):
                yield f"src/{source}: {source.parts[0]}/ may not include {header}"


def translations_in_buffers() -> Iterator[str]:
    for path in sorted(SOURCES.rglob("*.c")):
        if re.search(r"(snprintf\([^,;]+,|text_print\()[^,;]+,\s*tr(_count|_in)?\(", path.read_text(encoding="utf-8")):
            yield f"src/{path.relative_to(SOURCES)}: a translated format takes its values through phrase"


def screen_folder(path: Path) -> str | None:
    """The folder of screens/ that a path under src/ lies in."""
    return path.parts[1] if path.parts[0] == "screens" and len(path.parts) > 2 else None


def screens_that_include_others() -> Iterator[str]:
    for path in sorted((SOURCES / "screens").rglob("*.[ch]")):
        source = path.relative_to(SOURCES)
        for header in re.findall(r'^#\s*include\s*"(.+?)"', path.read_text(encoding="utf-8"), re.MULTILINE):
            if screen_folder(Path(header)) not in (None, screen_folder(source)):
                yield f"src/{source}: no screen may include another's {header}; take a route of game/routes.h"


def screens_that_call_others(app: list[Unit]) -> Iterator[str]:
    """Only the table of routes may name what a folder of screens/ defines."""
    homes = {name: screen_folder(unit.source) for unit in app for name in unit.defines}
    for unit in app:
        if unit.source.parts[0] == "screens" and unit.source != Path("screens/routes.c"):
            for name in sorted(unit.uses):
                if homes.get(name) not in (None, screen_folder(unit.source)):
                    yield f"src/{unit.source}: {name} is another screen's; go by game->routes"


def read_unit(path: Path, objects: Path) -> Unit:
    unit = Unit(path.relative_to(objects).with_suffix(""))
    for row in output("nm", "--format=sysv", path).splitlines():
        if "|" in row:
            name, _, kind, *_, section = (cell.strip() for cell in row.split("|"))
            if kind == "U":
                unit.uses.add(name)
            elif kind.isupper():
                unit.defines.add(name)
            if WRITABLE_SECTION.match(section):
                unit.variables.add(name)
    return unit


def hidden_state(core: list[Unit]) -> Iterator[str]:
    for unit in core:
        for name in sorted(unit.variables):
            yield f"src/{unit.source}: the core may have no mutable global, but {name} is one"
        for name in sorted(filter(HIDDEN_STATE.fullmatch, unit.uses)):
            yield f"src/{unit.source}: the core may read no clock or hidden state, but it calls {name}"


def inexact_maths(core: list[Unit]) -> Iterator[str]:
    """Looks at the simulation's own files, and at all that the linker would bring in for them."""
    libm = output("gcc", "-print-file-name=libm.so.6").strip()
    maths = set(re.findall(r" (\w+)@", output("nm", "--dynamic", "--defined-only", libm)))
    linked = [unit for unit in core if unit.source.parts[0] in SIMULATION]
    for unit in linked:
        linked += [other for other in core if other.defines & unit.uses and other not in linked]
        for name in sorted(unit.uses & maths):
            if not EXACT_MATHS.fullmatch(name):
                yield f"src/{unit.source}: the simulation links {name}, which differs between platforms"


def read_library(build: Path, name: str) -> list[Unit]:
    objects = build / "CMakeFiles" / f"{name}.dir" / "src"
    units = (read_unit(path, objects) for path in sorted(objects.rglob("*.o")))
    return [unit for unit in units if (SOURCES / unit.source).exists()]  # a deleted file's object stays behind


def main(build: Path) -> int:
    core = read_library(build, "terraputt_core")
    if not core:
        sys.exit(f"{build} holds no build of the core")
    faults = [*wrong_includes(), *hidden_state(core), *inexact_maths(core), *translations_in_buffers(),
              *screens_that_include_others(), *screens_that_call_others(read_library(build, "terraputt_app"))]
    print("\n".join(faults) or "The house rules hold.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
