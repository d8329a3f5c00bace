"""A Party of three, from its names to its podium."""

import unittest

from course import HOLE, pull, roll
from desktop import DesktopTest, Game

GIFT = "name: Gift\ntiles: XX\ntee: {at: [4, 2], velocity: [2, 0]}\ncup: {at: [6, 2]}\n"


def press_when_offered(game: Game, button: str) -> None:
    """For the button that has the focus at first."""
    game.wait_until(lambda: button in game.widgets(), button)
    game.press("Return")


def step_up(game: Game, name: str, hole: int) -> None:
    game.wait_for(f"party: {name} is up on hole {hole}")
    game.choose("Ready")
    game.wait_for("sculpting")


def let_pass(game: Game, name: str, hole: int) -> None:
    game.wait_for(f"party: {name} is up on hole {hole}")
    game.choose("Pass")


class Party(DesktopTest):
    def test_three_players_take_turns_to_the_podium(self) -> None:
        self.write("cup/1.yaml", HOLE)
        self.write("cup/2.yaml", GIFT)
        self.write("config/terraputt/settings.yaml", "party_rolls: 1\nframe_cap: 30\n")
        self.set_layout("ru")
        game = self.start("party", self.home / "cup")
        game.choose("Add a player")
        game.choose("")
        game.wait_for("typing begins")
        # These are the keys A, C and V, which write no Latin letters here.
        game.press("ctrl+38", "16", "ctrl+38", "ctrl+54", "Tab", "17", "ctrl+55", "Tab", "18", "Return")
        game.wait_for("typing ends")
        game.choose("Start")

        step_up(game, "7", 1)
        pull(game, "6,1", 1)
        self.assertEqual(roll(game), "holed")
        game.choose("End my turn")
        step_up(game, "87", 1)
        self.assertNotEqual(roll(game), "holed")  # the first player's edit is gone
        let_pass(game, "9", 1)
        scores = [int(game.wait_for(f"party: {name} scores (\\d+)")[1]) for name in ("7", "87", "9")]
        self.assertTrue(scores[0] > 0 and scores[1:] == [0, 0], scores)
        press_when_offered(game, "Scorecard")
        press_when_offered(game, "Next hole")

        let_pass(game, "87", 2)
        step_up(game, "9", 2)
        self.assertEqual(roll(game), "holed")
        game.choose("End my turn")
        let_pass(game, "7", 2)
        press_when_offered(game, "Scorecard")
        places = [int(game.wait_for(f"party: {name} is placed (\\d)")[1]) for name in ("7", "87", "9")]
        self.assertEqual(places, [2, 3, 1])
        game.choose("Done")
        game.wait_for("screen party$")
        self.assertFalse((self.home / "data/terraputt/progress.yaml").exists())


if __name__ == "__main__":
    unittest.main()
