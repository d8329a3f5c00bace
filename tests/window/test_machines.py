"""What differs from one player's machine to the next."""

import subprocess
import time
import unittest

from desktop import HEIGHT, PATIENCE, PROGRAM, WIDTH, DesktopTest, stop


class Machines(DesktopTest):
    def test_a_double_click_without_opengl_gets_a_message_box(self) -> None:
        environment = self.environment | {"MESA_GL_VERSION_OVERRIDE": "2.1"}
        game = subprocess.Popen([PROGRAM], env=environment, stderr=subprocess.DEVNULL, text=True)
        self.addCleanup(stop, game)
        press_ok = ["xdotool", "mousemove", str(WIDTH // 2), str(HEIGHT // 2 - 45), "key", "Return"]
        windows = ["xdotool", "search", "--onlyvisible", "--name", ""]
        deadline = time.monotonic() + PATIENCE
        was_shown = False
        while game.poll() is None and time.monotonic() < deadline:
            listed = subprocess.run(windows, env=environment, capture_output=True, check=False).stdout.split()
            if len(listed) > 1:  # more than the root
                was_shown = True
                subprocess.run(press_ok, env=environment, check=True)
            time.sleep(0.1)
        self.assertEqual((was_shown, game.poll()), (True, 1))

    def test_two_quick_screenshots_and_the_screensaver(self) -> None:
        game = self.start("arcade")
        game.wait_until(lambda: "screensaver held off" in game.lines, "play to hold the screensaver off")
        game.press("F12", "F12", "F12", "Escape")
        game.wait_for("screensaver allowed")
        self.assertEqual(len(list(self.home.glob("data/terraputt/screenshots/*.png"))), 3)


if __name__ == "__main__":
    unittest.main()
