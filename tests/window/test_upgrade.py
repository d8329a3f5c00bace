"""A profile in which release 1.0.0 was played to its end goes on in this one, and loses nothing."""

import unittest

import yaml

from course import HOLE, win
from desktop import ROOT, DesktopTest

SAMPLES = ROOT / "tests/samples"


class Upgrade(DesktopTest):
    def test_every_record_score_setting_and_level_is_kept(self) -> None:
        old = {self.write(name, (SAMPLES / sample).read_text(encoding="utf-8")): SAMPLES / sample for name, sample in [
            ("data/terraputt/progress.yaml", "1-finished/progress.yaml"),
            ("data/terraputt/scores.yaml", "1/scores.yaml"),
            ("data/terraputt/levels/mine.yaml", "1/level.yaml"),
            ("config/terraputt/settings.yaml", "1/settings.yaml")]}
        game = self.start(self.write("hole.yaml", HOLE))
        self.assertIn("progress 48 holes", game.lines)
        win(game)
        game.quit()

        (records, old_records), *others = ([yaml.safe_load(path.read_text(encoding="utf-8")) for path in pair]
                                           for pair in old.items())
        self.assertEqual([record for record in old_records["holes"] if record not in records["holes"]], [])
        self.assertEqual(len(records["holes"]), 49)
        for now, before in others:
            self.assertEqual({key: now[key] for key in before}, before)
        self.assertEqual(list(self.home.glob("*/terraputt/*.un*")), [])


if __name__ == "__main__":
    unittest.main()
