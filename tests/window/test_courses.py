"""A maker packs a course, and a friend plays it to its scorecard and answers with a challenge."""

import unittest

from course import HOLE, roll, win
from desktop import DesktopTest


class Courses(DesktopTest):
    def make_and_pack(self) -> str:
        self.write("data/terraputt/levels/nudge.yaml", HOLE)
        game = self.start()
        for widget in "My levels", "New course", "Create", "Add a hole", "Nudge":
            game.choose(widget)
        game.wait_for("listed 1 levels")
        for widget in "More", "Duplicate":
            game.choose(widget)
        game.wait_for("listed 2 levels")
        game.choose("Pack to send")
        pack = game.wait_for("packed (.*/my-course.zip)")[1]
        game.quit()
        return pack

    def test_a_course_goes_to_a_friend_and_a_challenge_comes_back(self) -> None:
        self.write("config/terraputt/settings.yaml", "frame_cap: 15\n")
        pack = self.make_and_pack()
        makers_environment = self.environment

        self.environment = self.environment | {"XDG_DATA_HOME": str(self.home / "friend")}
        friend = self.start(pack)
        friend.choose("Play the course")
        friend.wait_for("hole 1 of 2")
        win(friend)
        friend.choose("Next hole")
        friend.wait_for("hole 2 of 2")
        friend.wait_for("settled")
        self.assertEqual(roll(friend), "holed")  # it is the same hole, so the edit is still there
        friend.choose("Done")
        friend.wait_for("screen scorecard")
        self.assertIn("course complete, total 8800", friend.lines)
        for widget in "Back", "More", "Copy as a code":
            friend.choose(widget)
        friend.wait_for("copied terraputt:")
        friend.wait_until(lambda: "More" in friend.widgets(), "the course's page")
        friend.press("ctrl+v")
        friend.choose("Answer with a challenge")
        friend.wait_for("copied terraputt:")

        # The friend's game still runs, and so still holds the clipboard.
        self.environment = makers_environment
        maker = self.start()
        maker.choose("My levels")
        maker.wait_for("screen my levels")
        maker.choose("Paste a code")
        maker.wait_for("challenge to beat 4400")
        maker.choose("Watch their roll")  # which is locked until a win
        maker.choose("Keep the hole")
        maker.wait_for("saved .*/levels/nudge.yaml")
        self.assertNotIn("screen replay", maker.lines)


if __name__ == "__main__":
    unittest.main()
