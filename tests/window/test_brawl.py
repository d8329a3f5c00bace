"""Brawl by two virtual gamepads and the keyboard. Those must be in the game's process, so live_players.c holds them."""

import subprocess
import unittest
from pathlib import Path

from desktop import PROGRAM, DesktopTest


class Brawl(DesktopTest):
    def test_three_players_and_a_bot_play_to_the_podium_and_a_rematch(self) -> None:
        done = subprocess.run([Path(PROGRAM).with_name("live_players"), "three_players_*"], env=self.environment,
                              capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr[-3000:])
        lines = iter(done.stderr.splitlines())
        for wanted in ("seat 1 taken by Gamepad 1", "seat 2 taken by Gamepad 2", "seat 3 taken by Keys W A S D",
                       "screen brawl", "go", "waiting for the gamepad of player 1", "go", "podium", "countdown"):
            self.assertIn(wanted, lines)  # in this order


if __name__ == "__main__":
    unittest.main()
