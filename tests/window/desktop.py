"""Plays the real game on a display of its own, by mouse and keys, and waits on what it says and shows.

    class Example(DesktopTest):
        def test_pause(self) -> None:
            game = self.start(self.write("hole.yaml", LEVEL))
            game.wait_for("sculpting")
            game.press("Escape")
            game.wait_for("screen pause")

The game says what it does on standard error when TERRAPUTT_JOURNAL is set.
"""

import contextlib
import os
import re
import signal
import subprocess
import tempfile
import threading
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

PROGRAM = str(Path(os.environ.get("TERRAPUTT", "build/terraputt")).resolve())
ROOT = Path(__file__).resolve().parents[2]
WIDTH, HEIGHT = 800, 600
SETTINGS = "config/terraputt/settings.yaml"
PATIENCE = 60  # seconds; only a failing test waits so long, however slow the machine

Found = TypeVar("Found")


def stop(process: "subprocess.Popen[str]") -> None:
    process.terminate()
    try:
        process.wait(PATIENCE)
    finally:
        process.kill()


class Game:
    """One run of the program. Places are in pixels from the window's top left corner."""

    def __init__(self, arguments: list[str], environment: dict[str, str]) -> None:
        self.environment = environment
        self.lines: list[str] = []
        self.cursor = 0
        self.process = subprocess.Popen(
            [PROGRAM, *arguments], env=environment, stderr=subprocess.PIPE, text=True, errors="replace"
        )
        self.reader = threading.Thread(target=self.listen, daemon=True)
        self.reader.start()
        self.window = ""

    def listen(self) -> None:
        assert self.process.stderr
        with self.process.stderr as stream:
            for line in stream:
                self.lines.append(line.rstrip("\n"))

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, check=False).stdout

    def find_window(self, title: str = "Terraputt") -> None:
        """With no window manager to give it the keyboard, the window must be focused by hand."""
        self.wait_until(lambda: any(line.startswith("screen ") for line in self.lines), "the first screen")
        search = ("search", "--onlyvisible", title)
        self.window = self.wait_until(lambda: self.xdotool(*search).split(), "the window")[-1]
        self.xdotool("windowfocus", "--sync", self.window)

    def wait_until(self, condition: Callable[[], Found | None], what: str) -> Found:
        """Returns the condition's first true value."""
        deadline = time.monotonic() + PATIENCE
        while True:
            ended = not self.reader.is_alive()
            if found := condition():
                return found
            if ended or time.monotonic() > deadline:
                why = "the game ended" if ended else "time ran out"
                raise AssertionError("\n".join([f"{why} while waiting for {what}, after:", *self.lines[-40:]]))
            time.sleep(0.01)

    def wait_for(self, pattern: str) -> "re.Match[str]":
        """The next line of the journal that starts so, after the one last waited for."""

        def next_match() -> "re.Match[str] | None":
            while self.cursor < len(self.lines):
                self.cursor += 1
                if match := re.match(pattern, self.lines[self.cursor - 1]):
                    return match
            return None

        return self.wait_until(next_match, repr(pattern))

    def press(self, *keys: str) -> None:
        """Keys as X names them: "space", "Escape", "ctrl+z"."""
        self.xdotool("key", *keys)

    def hold(self, key: str) -> None:
        self.xdotool("keydown", key)

    def let_go(self, key: str) -> None:
        self.xdotool("keyup", key)

    def type_text(self, text: str) -> None:
        self.xdotool("type", "--", text)

    def point_at(self, x: float, y: float) -> None:
        self.xdotool("mousemove", "--window", self.window, round(x), round(y))

    def button_down(self, button: int = 1) -> None:
        self.xdotool("mousedown", button)

    def button_up(self, button: int = 1) -> None:
        self.xdotool("mouseup", button)

    def click(self, x: float, y: float, button: int = 1) -> None:
        self.point_at(x, y)
        self.xdotool("click", button)

    def widgets(self) -> dict[str, tuple[int, int]]:
        """Where each widget now is, by its name. Of several with one name, the first."""
        line = next((line for line in reversed(self.lines) if line.startswith("widgets")), "")
        return {name: (int(x), int(y)) for name, x, y in reversed(re.findall(r"\[(.*?)\] (-?\d+),(-?\d+)", line))}

    def choose(self, name: str) -> None:
        """Clicks a widget, once it has come to rest."""

        def resting_place() -> tuple[int, int] | None:
            before = self.widgets().get(name)
            time.sleep(0.2)
            return before if before == self.widgets().get(name) else None

        self.click(*self.wait_until(resting_place, f"the widget {name!r}"))

    def leave_to(self, screen: str) -> bool:
        """Whether that screen is on top. If not, it goes back one step."""
        if [line for line in self.lines if line.startswith("screen ")][-1] == f"screen {screen}":
            return True
        self.press("Escape")
        time.sleep(0.4)
        return False

    def drag(self, x: float, y: float, to_x: float, to_y: float) -> None:
        self.point_at(x, y)
        self.button_down()
        self.point_at(to_x, to_y)
        self.button_up()

    def take_focus_away(self) -> None:
        root = self.xdotool("search", "--maxdepth", "0", "--name", "").split()[0]
        self.xdotool("windowfocus", root)

    def give_focus_back(self) -> None:
        self.xdotool("windowfocus", "--sync", self.window)

    def ended_well(self) -> bool:
        """A request to close that comes when it has closed its window already is no longer caught."""
        self.reader.join()
        return self.process.returncode == 0 or (self.process.returncode == -signal.SIGTERM and "closing" in self.lines)

    def quit(self) -> None:
        """Asks it to close, as the desktop would, and checks that it ends well: a sanitizer's finding does not."""
        if self.process.returncode is not None:
            return
        # One that asks about unsaved work obeys a second request. One that is closing is left alone, as a signal
        # would break the sanitizer's search for leaks.
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            if "closing" not in self.lines:
                self.process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(3)
        self.process.kill()
        self.process.wait()
        if not self.ended_well():
            raise AssertionError("\n".join([f"the game exited with {self.process.returncode}:", *self.lines[-60:]]))


class DesktopTest(unittest.TestCase):
    """Gives each test a display and a home folder, `self.home`, which outlives a restart of the game."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.addCleanup(stop, server)
        assert server.stdout
        self.addCleanup(server.stdout.close)
        self.environment = os.environ | {
            "DISPLAY": ":" + server.stdout.readline().strip(),
            "HOME": str(self.home),
            "XDG_DATA_HOME": str(self.home / "data"),
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "LANGUAGE": "en",
            "LC_ALL": "C.UTF-8",
            "TERRAPUTT_JOURNAL": "1",
        }

    def set_layout(self, layout: str) -> None:
        subprocess.run(["setxkbmap", layout], env=self.environment, check=True)

    def write(self, name: str, text: str) -> Path:
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def wait_for_file(self, path: Path) -> None:
        deadline = time.monotonic() + PATIENCE
        while not path.exists():
            self.assertLess(time.monotonic(), deadline, f"{path} never came")
            time.sleep(0.01)

    def launch(self, *arguments: object) -> Game:
        """Runs the program until the test ends or `quit` is called."""
        if not (self.home / SETTINGS).exists():
            self.write(SETTINGS, "frame_cap: 24\n")  # leaves the processor to the tests that run beside this one
        game = Game([*map(str, arguments), "--quality", "low"], self.environment)
        self.addCleanup(game.quit)
        return game

    def start(self, *arguments: object) -> Game:
        """Launches it to fill the screen, and returns once its window takes keys."""
        game = self.launch(*arguments, "--size", f"{WIDTH}x{HEIGHT}")
        game.find_window()
        return game
