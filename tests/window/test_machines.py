"""What differs from one player's machine to the next."""

import subprocess
import time
import unittest

from desktop import HEIGHT, PATIENCE, PROGRAM, WIDTH, DesktopTest


class Machines(DesktopTest):
    def test_a_double_click_without_opengl_gets_a_message_box(self) -> None:
        environment = self.environment | {"MESA_GL_VERSION_OVERRIDE": "2.1"}
        log = self.home / "desktop.log"
        with log.open("w") as stream:
            game = subprocess.Popen([PROGRAM], env=environment, stderr=stream, text=True)
        self.addCleanup(game.kill)
        deadline = time.monotonic() + PATIENCE
        while "OpenGL 3.3" not in log.read_text() and time.monotonic() < deadline:
            time.sleep(0.05)
        with self.assertRaises(subprocess.TimeoutExpired):  # it waits for the box to be closed
            game.wait(1)
        while game.poll() is None and time.monotonic() < deadline:
            subprocess.run(["xdotool", "mousemove", str(WIDTH // 2), str(HEIGHT // 2 - 45), "key", "Return"],
                           env=environment, check=True)
            time.sleep(0.1)
        self.assertEqual(game.poll(), 1)

    def test_two_quick_screenshots_and_the_screensaver(self) -> None:
        game = self.start("arcade")
        game.wait_until(lambda: "screensaver held off" in game.lines, "play to hold the screensaver off")
        game.press("F12", "F12", "F12", "Escape")
        game.wait_for("screensaver allowed")
        self.assertEqual(len(list(self.home.glob("data/terraputt/screenshots/*.png"))), 3)


if __name__ == "__main__":
    unittest.main()
