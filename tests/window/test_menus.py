"""The menus by mouse, in the smallest window with the largest text. app/test_text_fits.c tries every language."""

import gettext
import unittest
from pathlib import Path

from desktop import PROGRAM, DesktopTest

TOUR = [("Worlds", "map", ["Aurora", "Scorecard"]), ("My levels", "my levels", []), ("High scores", "high scores", []),
        ("Editor", "editor", ["Knobs", "Hole", "Rules"]), ("Blob lab", "lab", ["Cubes"]),
        ("Credits", "credits", []), ("Settings", "settings", ["Sound", "Controls", "Access"])]


class Menus(DesktopTest):
    def tour(self, words: gettext.NullTranslations) -> None:
        self.write("config/terraputt/settings.yaml", "text_scale: 1.5\nframe_cap: 24\n")
        game = self.start()
        for entry, screen, stops in TOUR:
            game.choose(words.gettext(entry))
            game.wait_for(f"screen {screen}")
            for stop in stops:
                game.choose(words.gettext(stop))
            game.wait_until(lambda: game.leave_to("title"), "the title")
        self.assertEqual([line for line in game.lines if "cut short" in line], [])

    def test_italian_follows_the_system(self) -> None:
        self.environment["LANGUAGE"] = "it_IT"
        with open(Path(PROGRAM).parent / "share/terraputt/locale/it.mo", "rb") as file:
            self.tour(gettext.GNUTranslations(file))

    def test_a_setting_applies_at_once_and_lasts(self) -> None:
        game = self.start()
        for name in "Settings", "Access", "No screen shake", "Done":
            game.choose(name)
        game.wait_for("screen title")
        game.quit()
        self.assertIn("reduced_shake: true", (self.home / "config/terraputt/settings.yaml").read_text())


if __name__ == "__main__":
    unittest.main()
