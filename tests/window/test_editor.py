"""Making holes and blobs in the real window."""

import json
import signal
import subprocess
import unittest
from pathlib import Path

import yaml

from course import HOLE, roll
from desktop import PROGRAM, DesktopTest, Game


def place_coin(game: Game) -> None:
    game.choose("Coin")
    game.click(330, 300)
    game.wait_for("step 1")


class Editor(DesktopTest):
    def test_a_hole_is_built_from_nothing_solved_saved_and_won_from_the_list(self) -> None:
        game = self.start()
        game.choose("My levels")
        game.choose("New level")
        place_coin(game)
        game.choose("Walls")
        game.drag(230, 330, 280, 340)
        game.wait_for("step 2")
        game.press("h")
        if game.wait_for("solver (has a win|won)")[1] != "won":
            game.press("h")  # stops it, and keeps that win
            game.wait_for("solver won")
        game.choose("Use these")
        game.choose("Save")
        game.wait_until(lambda: "Done" in game.widgets(), "the question")
        game.type_text("a zy/h")
        game.press("Return")
        path = game.wait_for("saved (.*/levels/a-zy-h.yaml)")[1]
        solution = json.loads(subprocess.check_output([PROGRAM, "check", path, "--json"]))["solution"]

        # The list offers it, with the player's last edit: here, the solution.
        game.quit()
        record = {"id": f"file:{path}", "last": {"moves": solution}}
        self.write("data/terraputt/progress.yaml", json.dumps({"format": 1, "holes": [record]}))
        self.write("data/terraputt/levels/a-broken.yaml", "tiles: [")
        game = self.start()
        game.choose("My levels")
        game.wait_for("listed 2 levels")
        game.choose("a zy/h")
        game.wait_for("screen course")
        self.assertEqual(roll(game), "holed")

    def test_leaving_asks_only_if_the_content_differs(self) -> None:
        game = self.start("edit", self.write("hole.yaml", HOLE))
        place_coin(game)
        game.press("Escape")
        game.choose("Cancel")
        game.choose("Undo")
        game.wait_for("step 0")
        game.press("Escape")
        game.wait_for("screen title")

    def test_a_cancelled_save_writes_nothing_and_what_is_undone_cannot_be_deleted(self) -> None:
        game = self.start("edit")
        place_coin(game)
        game.choose("Save")
        game.choose("Cancel")
        game.choose("Undo")
        game.wait_for("step 0")
        game.press("Delete")
        game.choose("Redo")
        game.wait_for("step 1")
        self.assertEqual(list(self.home.glob("data/terraputt/levels/*")), [])

    def test_work_comes_back_after_a_crash_and_a_changed_file_is_not_overwritten(self) -> None:
        hole = self.write("hole.yaml", HOLE)
        game = self.start("edit", hole)
        place_coin(game)
        game.wait_for("autosaved")
        game.process.send_signal(signal.SIGKILL)
        game.process.wait()

        game = self.start("edit", hole)
        game.choose("Restore")
        self.write("hole.yaml", HOLE + "# theirs\n")
        game.choose("Save")
        game.choose("Save a copy")
        game.wait_for("saved")
        self.assertEqual(hole.read_text(), HOLE + "# theirs\n")
        self.assertIn("coins", (self.home / "data/terraputt/levels/nudge.yaml").read_text())
        self.assertEqual(list(self.home.glob("data/terraputt/unsaved/*")), [])

    def test_a_body_bred_in_the_lab_goes_into_the_level(self) -> None:
        hole = self.write("hole.yaml", HOLE)
        game = self.start("edit", hole)
        game.choose("Things")
        game.choose("Blob")
        game.click(330, 290)
        for name in "Lab", "Hollow", "Cubes", "Breed", "Meet a stranger", "Keep the last pick", "Put in the level":
            game.choose(name)
        game.wait_for("screen lab")
        game.wait_for("screen editor")
        game.choose("Save")
        game.wait_for("saved")
        self.assertIn("weight: -1", hole.read_text())

    def test_the_flag_is_dragged_by_its_cloth_and_things_are_boxed_and_duplicated(self) -> None:
        hole = self.write("hole.yaml", HOLE + "coins: [[5, 3], [7, 3]]  # two\n")
        game = self.start("edit", hole)
        game.wait_for("first frame")
        game.drag(486, 241, 440, 241)
        game.wait_for("step 1")
        game.drag(220, 200, 380, 380)
        game.wait_for("selected 2")
        game.press("ctrl+d")
        game.wait_for("pasted 2")
        game.press("ctrl+s")
        game.wait_for("saved")
        self.assertIn("# two", hole.read_text())
        level = yaml.safe_load(hole.read_text())
        self.assertLess(level["cup"]["at"][0], 10)
        self.assertEqual(len(level["coins"]), 4)

    def test_a_safe_route_is_saved_under_another_name_and_copied_as_a_code(self) -> None:
        hole = self.write("hole.yaml", HOLE)
        game = self.start("edit", hole)
        game.choose("Safe route")
        game.click(280, 300)
        game.wait_until(lambda: "Finish the curve" in game.widgets(), "the first place")
        game.click(400, 300)
        game.choose("Finish the curve")
        game.wait_for("step 1")
        game.choose("More")
        game.choose("Save as")
        game.wait_for("typing begins")
        game.press("ctrl+a")
        game.type_text("other")
        game.press("Return")
        level = yaml.safe_load(Path(game.wait_for("saved (.*/levels/other.yaml)")[1]).read_text())
        self.assertEqual(len(level["rush"]["safe_route"]), 2)
        self.assertNotIn("route", level["rush"])
        self.assertEqual(hole.read_text(), HOLE)

        game.choose("More")
        game.choose("Copy as a code")
        game.choose("Back")
        game.choose("Paste a code")
        game.wait_for("screen challenge")


if __name__ == "__main__":
    unittest.main()
