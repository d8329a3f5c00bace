"""What a new player does with an installed game. TERRAPUTT starts it, with the present folder as its own."""

import array
import unittest
from pathlib import Path

from course import HOLE, win
from desktop import DesktopTest


class Player(DesktopTest):
    def test_wins_a_hole(self) -> None:
        Path("hole.yaml").write_text(HOLE, encoding="utf-8")
        game = self.start("hole.yaml")
        win(game)
        game.quit()

    def test_wins_a_hole_with_sound(self) -> None:
        self.environment |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "sound.raw"}
        self.test_wins_a_hole()
        samples = array.array("h", Path("sound.raw").read_bytes())
        self.assertGreater(len(set(samples)), 1000, "the game was silent, or nearly")

    def test_is_remembered(self) -> None:
        self.assertIn("progress 1 holes", self.start().lines)


if __name__ == "__main__":
    unittest.main()
