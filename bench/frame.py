"""Frames a second, time to the first frame and memory, against Neverputt, on the present display.

Both games are timed by the same preloaded library, at 1280 x 720, by turns.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROUNDS, WARMING, SECONDS = 3, 4, 5
NEVERPUTT = "/usr/games/neverputt"


class Figures(NamedTuple):
    fps: float
    first_frame: float
    mib: float


def measure(command: list[str], library: str, keys: list[str]) -> Figures:
    """The keys are pressed before frames are counted, and lead through the menus."""
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("w+") as log:
        Path(home, ".neverball").mkdir()
        Path(home, ".neverball/neverballrc").write_text("width 1280\nheight 720\nfullscreen 0\n", encoding="ascii")
        Path(home, "terraputt").mkdir()
        Path(home, "terraputt/settings.yaml").write_text("full_resolution: true\n", encoding="ascii")
        environment = os.environ | {"HOME": home, "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home,
                                    "LD_PRELOAD": library, "SDL_AUDIODRIVER": "dummy"}
        started = time.monotonic()
        with subprocess.Popen(command, env=environment, stdout=log, stderr=subprocess.DEVNULL) as game:
            time.sleep(WARMING)
            for key in keys:
                subprocess.run(["xdotool", "key", key], check=True)
                time.sleep(1.5)
            settled = time.monotonic()
            time.sleep(SECONDS)
            status = Path(f"/proc/{game.pid}/status").read_text(encoding="ascii")
            game.terminate()
        log.seek(0)
        swaps = [float(line.split()[1]) for line in log if line.startswith("swap ")]
    frames = sum(settled <= swap < settled + SECONDS for swap in swaps)
    return Figures(frames / SECONDS, swaps[0] - started, int(status.split("VmHWM:")[1].split()[0]) / 1024)


def main(program: str, library: str, level: str) -> None:
    size = ["--size", "1280x720", "--quality"]
    rolling = [program, "bench", "frame", level, "--seconds", "60", *size]
    runs: dict[str, tuple[list[str], list[str]]] = {
        "Neverputt, first hole": ([NEVERPUTT], 4 * ["Return"]),
        "Terraputt, rolling, low": ([*rolling, "low"], []),
        "Terraputt, rolling, high": ([*rolling, "high"], []),
        "Terraputt, played with sound, low": ([program, level, *size, "low"], 4 * ["space"]),
        "Terraputt, title, low": ([program, *size, "low"], []),
    }
    rounds = [[measure(command, library, keys) for command, keys in runs.values()] for _ in range(ROUNDS)]
    medians = [Figures(*(statistics.median(one[i] for one in figures) for i in range(3))) for figures in zip(*rounds)]
    for name, figures in zip(runs, medians):
        print(f"{name}: {figures.fps:.1f} frames a second ({figures.fps / medians[0].fps:.2f} times), "
              f"first frame after {figures.first_frame:.2f} s, {figures.mib:.0f} MiB")


if __name__ == "__main__":
    main(*sys.argv[1:])
