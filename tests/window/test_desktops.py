"""Screens and desktops other than the one that the game last saw."""

import re
import subprocess
import unittest

from course import HOLE, win
from desktop import HEIGHT, WIDTH, DesktopTest, stop


class Desktops(DesktopTest):
    def serve(self, *command: str) -> None:
        server = subprocess.Popen(command, env=self.environment, stdout=subprocess.DEVNULL,
                                  stderr=subprocess.STDOUT, text=True)
        self.addCleanup(stop, server)

    def test_a_window_from_a_larger_monitor_is_fitted_to_this_one(self) -> None:
        self.write("config/terraputt/settings.yaml", "width: 9000\nheight: 5000\n")
        game = self.launch()
        game.find_window()
        width, height = map(int, re.findall(r"(\d+)x(\d+)", game.xdotool("getwindowgeometry", game.window))[0])
        self.assertTrue(WIDTH / 2 < width <= WIDTH and HEIGHT / 2 < height <= HEIGHT, (width, height))

    def test_clicks_land_after_a_resize(self) -> None:
        game = self.start()
        before = game.wait_until(lambda: game.widgets().get("Settings"), "the menu")
        game.xdotool("windowsize", game.window, 700, 500)
        game.wait_until(lambda: game.widgets()["Settings"][0] < before[0] - 50, "a new layout")
        game.choose("Settings")
        game.wait_for("screen settings")

    def test_a_drag_lands_on_a_screen_of_double_density(self) -> None:
        (self.home / "run").mkdir(mode=0o700)
        self.environment |= {"XDG_RUNTIME_DIR": str(self.home / "run"), "WAYLAND_DISPLAY": "dense"}
        self.serve("weston", "--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so", "--socket=dense",
                   "--no-config", "--scale=2", f"--width={WIDTH // 2}", f"--height={HEIGHT // 2}")
        self.wait_for_file(self.home / "run/dense")
        self.environment |= {"SDL_VIDEODRIVER": "wayland", "ASAN_OPTIONS": "detect_leaks=0"}  # that driver of SDL leaks
        game = self.launch(self.write("hole.yaml", HOLE), "--size", f"{WIDTH // 2}x{HEIGHT // 2}")
        game.find_window("Weston")
        self.assertGreater(game.wait_until(lambda: game.widgets().get("Roll"), "a button")[0], WIDTH / 2)
        win(game)

    def test_nothing_is_drawn_while_it_is_minimised(self) -> None:
        self.serve("openbox", "--startup", f"touch {self.home}/ready")
        self.wait_for_file(self.home / "ready")
        game = self.start()
        game.xdotool("windowminimize", game.window)
        frames = game.wait_for(r"napping after frame (\d+)")[1]
        self.assertEqual(game.wait_for(r"napping after frame (\d+)")[1], frames)
        game.xdotool("windowactivate", "--sync", game.window)
        game.wait_until(lambda: game.press("Return") or "screen course" in game.lines, "the game to wake")


if __name__ == "__main__":
    unittest.main()
