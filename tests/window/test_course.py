"""Playing a hole in the real window."""

import array
import unittest

from course import HOLE, find_knob, pull, roll, win
from desktop import DesktopTest
from player import Player

TWO_BALLS = HOLE.replace("tee: {at: [1, 2], velocity: [2, 0]}", """\
tees: [{at: [1, 2], velocity: [2, 0]}, {at: [1, 2], velocity: [2, 0], delay: 1}]
beacons: [{at: [3, 2]}]
tip: Bank them both.
solution: [{point: [6, 1], by: 0.6}]""")


class Course(DesktopTest):
    def test_a_drag_wins_a_hole_that_is_lost_untouched_and_is_remembered(self) -> None:
        self.environment |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(self.home / "sound.raw")}
        hole = self.write("hole.yaml", HOLE)
        game = self.start(hole)
        game.wait_for("settled")
        self.assertEqual(roll(game), "fell")
        win(game)
        game.quit()
        samples = array.array("f", (self.home / "sound.raw").read_bytes())
        self.assertTrue(0.05 < max(map(abs, samples)) < 1)

        game = self.start(next(self.home.glob("data/terraputt/replays/*")))
        self.assertIn("progress 1 holes", game.lines)
        game.wait_for("replay ended")
        game.quit()
        self.assertEqual(roll(self.start(hole)), "holed")

    def test_the_hints_alone_win_two_balls_by_mouse_and_the_slider_takes_the_scene_through_the_roll(self) -> None:
        self.write("config/terraputt/settings.yaml", "frame_cap: 20\n")
        game = self.start(self.write("hole.yaml", TWO_BALLS))
        game.wait_for("preview fell, 1 goals: Ball 1 misses the cup by")
        game.choose("Time")
        self.assertGreater(float(game.wait_for(r"scene at ([\d.]+) s")[1]), 1)
        player = Player(game)
        self.assertEqual(player.follow_hints()[0], "Bank them both.")
        self.assertEqual(roll(game), "holed")

    def test_the_first_lesson_by_keys_alone_with_no_sound_device(self) -> None:
        self.environment["SDL_AUDIODRIVER"] = "none-such"
        game = self.start()
        game.press("Return")
        game.wait_for("screen course")
        game.press("Right")
        game.wait_for("settled")
        game.press(*["Prior"] * 45)
        game.wait_for("point 9,3 at 45 cm")
        self.assertEqual(roll(game), "holed")
        game.wait_for("result")
        game.wait_until(lambda: "Next hole" in game.widgets(), "the way on")
        game.press("Return")
        game.wait_for("screen course")

    def test_a_drag_that_loses_the_focus_spends_nothing(self) -> None:
        game = self.start(self.write("hole.yaml", HOLE))
        x, y, scale = find_knob(game, "6,1")
        game.point_at(x, y)
        game.button_down()
        game.point_at(x, y - scale)
        game.wait_until(lambda: "Reset the ground" in game.widgets(), "the drag")
        game.take_focus_away()
        game.wait_for("drag cancelled")
        game.button_up()
        game.give_focus_back()
        self.assertEqual(roll(game), "fell")

    def test_undo_follows_the_letter_on_an_azerty_keyboard(self) -> None:
        self.set_layout("fr")
        game = self.start(self.write("hole.yaml", HOLE))
        pull(game, "6,1", 1)
        game.press("ctrl+z")
        self.assertEqual(roll(game), "fell")

    def test_a_saved_level_is_read_again_and_a_broken_one_is_explained(self) -> None:
        game = self.start(self.write("hole.yaml", HOLE))
        self.write("hole.yaml", HOLE + "budgett: 3\n")
        game.wait_for(r".*hole\.yaml:8:1: .*budget")
        self.write("hole.yaml", HOLE.replace("[10.8, 2.9]", "[5, 2]"))
        game.wait_for("reloaded")
        self.assertEqual(roll(game), "holed")

    def test_damaged_files_are_set_aside_and_the_game_starts(self) -> None:
        files = {"data/terraputt/progress.yaml": "holes: [", "config/terraputt/settings.yaml": "format: 99\n"}
        for name, text in files.items():
            self.write(name, text)
        game = self.start()
        game.wait_for("first frame")
        game.quit()
        for name, text in files.items():
            self.assertEqual((self.home / f"{name}.unreadable").read_text(), text)


if __name__ == "__main__":
    unittest.main()
