"""Arcade by real keys and mouse."""

import subprocess
import time
import unittest
from pathlib import Path

from desktop import PROGRAM, DesktopTest


class Arcade(DesktopTest):
    def test_a_game_that_is_quit_midway_leaves_a_replay_that_verifies(self) -> None:
        game = self.start("arcade", "--seed", 3)
        for key in "Up", "Left", "space":
            game.hold(key)
            time.sleep(0.7)
            game.let_go(key)
        for button in 1, 3:
            game.point_at(500, 200)
            game.button_down(button)
            time.sleep(0.7)
            game.button_up(button)
        game.quit()
        replay = next(self.home.glob("data/terraputt/replays/*"))
        self.assertGreater(replay.stat().st_size, 200)
        subprocess.run([PROGRAM, "replay", replay, "--verify"], check=True)

    def test_a_key_acts_at_once_and_a_high_score_is_saved_with_its_name_and_replay(self) -> None:
        done = subprocess.run([Path(PROGRAM).with_name("live_players"), "arcade_*"], env=self.environment,
                              capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr[-3000:])
        self.assertIn("Zoë", (self.home / "data/terraputt/scores.yaml").read_text(encoding="utf-8"))
        replay = next(self.home.glob("data/terraputt/replays/arcade-*"))
        subprocess.run([PROGRAM, "replay", replay, "--verify"], check=True)


if __name__ == "__main__":
    unittest.main()
