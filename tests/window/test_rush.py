"""Rush by real keys."""

import unittest

from desktop import DesktopTest

LANE = """name: Lane
degree: 3
tile_size: 2
tiles: [5, 1]
rails: true
tee: {at: [1, 1]}
cup: {at: [9.6, 1]}
beacons: [{at: [4, 1]}]
rush: {gold: 20}
"""


class Rush(DesktopTest):
    def test_a_run_is_kept_as_a_time_and_a_ghost_and_can_be_sought_in(self) -> None:
        level = self.write("lane.yaml", LANE)
        game = self.start(level)
        game.wait_for("screen rush")
        game.hold("Right")
        game.wait_for("go")
        game.wait_for("beacon 1 lit")
        time = game.wait_for(r"finished in ([\d.]+)")[1]
        game.let_go("Right")
        game.press("F9")
        game.wait_for("clip saved as")
        game.choose("Replay")
        game.wait_for("replay ended")
        game.press("Down")
        game.wait_for("sought tick")
        game.quit()
        self.assertIn("time:", (self.home / "data/terraputt/progress.yaml").read_text())

        game = self.start(level)
        game.wait_for(f"ghost of {time}")
        game.press("r")
        game.wait_for("countdown")


if __name__ == "__main__":
    unittest.main()
