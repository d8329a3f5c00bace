"""Random keys, clicks and resizes. It passes if the game lives through them, and ends well when asked to."""

import os
import random
import time
import unittest

from desktop import HEIGHT, ROOT, WIDTH, DesktopTest, Game

KEYS = "space Return Escape Up Down Left Right Prior Next Delete Tab z y h x w a q e F1 F2 ctrl+z 1 minus".split()
FORBIDDEN = {"Quit", "Language"}  # which would rename the first


def meddle(game: Game, luck: random.Random) -> None:
    widgets = game.widgets()
    places = [place for name, place in widgets.items() if name not in FORBIDDEN]
    x, y, roll = luck.randrange(WIDTH), luck.randrange(HEIGHT), luck.random()
    if places and (roll < 0.3 or FORBIDDEN & set(widgets)):
        game.click(*luck.choice(places))
    elif roll < 0.6:
        game.press(luck.choice(KEYS))
    elif roll < 0.8:
        game.drag(x, y, x + luck.randint(-90, 90), y + luck.randint(-90, 90))
    elif roll < 0.97:
        game.click(x, y, luck.randint(1, 5))
    else:
        game.xdotool("windowsize", game.window, luck.randint(640, 1100), luck.randint(480, 700))
    time.sleep(0.05)


class Monkey(DesktopTest):
    def test_it_survives(self) -> None:
        seed = int(os.environ.get("MONKEY_SEED", 1))
        luck = random.Random(seed)
        self.write("bin/xdg-open", "#!/bin/sh\n").chmod(0o755)  # in place of a file manager
        self.environment["PATH"] = f"{self.home}/bin:{self.environment['PATH']}"
        blob = self.write("blob.yaml", (ROOT / "assets/blobs/rules-1/hunter.yaml").read_text())
        hole = self.write("data/terraputt/levels/hole.yaml", (ROOT / "tests/samples/2/everything.yaml").read_text())
        # The arguments, and a button to press first, so that no screen is left to chance.
        starts = [((), "Worlds"), ((), "My levels"), ((), "Settings"), (("edit", hole), ""), (("edit", blob), "Breed"),
                  (("arcade",), ""), (("rush",), ""), (("brawl",), ""), (("party",), ""), ((), "Endless"),
                  ((), "Daily hole"), ((), "Balls and trails"), ((hole,), ""),
                  ((ROOT / "tests/samples/1/arcade.replay",), "")]
        for arguments, button in starts:
            with self.subTest((arguments, button), seed=seed):
                for leftover in [*self.home.glob("data/terraputt/unsaved/*"), *self.home.glob("config/terraputt/*")]:
                    leftover.unlink()
                game = self.start(*arguments)
                if button:
                    game.choose(button)
                end = time.monotonic() + int(os.environ.get("MONKEY_SECONDS", 21)) / len(starts)
                while time.monotonic() < end and game.process.poll() is None:
                    meddle(game, luck)
                game.quit()
                self.assertTrue(game.ended_well(), "\n".join(game.lines[-60:]))
                print(sorted({line for line in game.lines if line.startswith("screen ")}))


if __name__ == "__main__":
    unittest.main()
