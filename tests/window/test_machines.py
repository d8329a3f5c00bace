"""What differs from one player's machine to the next."""

import subprocess
import time
import unittest

from desktop import HEIGHT, PATIENCE, PROGRAM, WIDTH, DesktopTest


class Machines(DesktopTest):
    def test_a_double_click_without_opengl_gets_a_message_box(self) -> None:
        environment = self.environment | {"MESA_GL_VERSION_OVERRIDE": "2.1"}

        def xdotool(*words: object) -> str:
            command = ["xdotool", *map(str, words)]
            return subprocess.run(command, env=environment, capture_output=True, text=True, check=False).stdout

        def window_in_the_middle() -> str:
            return xdotool("mousemove", WIDTH // 2, HEIGHT // 2 - 45, "getmouselocation").split(":")[-1].strip()

        desktop = window_in_the_middle()
        log = self.home / "desktop.log"
        with log.open("w") as stream:
            game = subprocess.Popen([PROGRAM], env=environment, stderr=stream)
        self.addCleanup(game.kill)
        boxes = set()
        deadline = time.monotonic() + PATIENCE
        while game.poll() is None and time.monotonic() < deadline:
            if "OpenGL 3.3" in log.read_text() and (window := window_in_the_middle()) != desktop:
                boxes.add(window)
                xdotool("windowfocus", window, "key", "Return")
            time.sleep(0.1)
        self.assertEqual((len(boxes), game.poll()), (1, 1))

    def test_two_quick_screenshots_and_the_screensaver(self) -> None:
        game = self.start("arcade")
        game.wait_until(lambda: "screensaver held off" in game.lines, "play to hold the screensaver off")
        game.press("F12", "F12", "F12", "Escape")
        game.wait_for("screensaver allowed")
        self.assertEqual(len(list(self.home.glob("data/terraputt/screenshots/*.png"))), 3)


if __name__ == "__main__":
    unittest.main()
