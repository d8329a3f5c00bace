"""The shipped holes. scripts/prove-levels is their long audit."""

import json
import statistics
import unittest

from program import ROOT, ProgramTest

WORLDS = "meadow", "lagoon", "ember", "aurora", "clockwork"
OPENERS = 3  # of a world, that may take one move


def holes_of(folder):
    return sorted(ROOT.glob(f"levels/{folder}/[0-9]*.yaml"))


class Campaign(ProgramTest):
    def lines(self, *arguments):
        return [json.loads(line) for line in self.call(*arguments, "--json").stdout.splitlines()]

    def sound_holes(self, folder):
        audits = self.lines("audit", *holes_of(folder), "--no-sweep")
        for audit in audits:
            with self.subTest(audit["file"]):
                self.assertFalse(audit["wins_untouched"])
                self.assertEqual(audit["outcome"], "holed")
                self.assertTrue(audit["robust"])
                self.assertTrue(audit["par_is_right"])
        return audits

    def test_there_are_five_worlds_and_most_holes_have_blobs(self):
        holes = self.lines("check", *(path for world in WORLDS for path in holes_of(world)))
        self.assertGreaterEqual(len(holes), 72)
        self.assertGreaterEqual(sum(hole["blobs"] > 0 for hole in holes), 50)

    def test_each_lesson_needs_work_and_has_a_robust_solution_that_sets_its_par(self):
        self.assertGreaterEqual(len(self.sound_holes("tutorial")), 8)

    def test_so_does_each_hole_and_they_take_several_bold_moves(self):
        worlds = [self.sound_holes(world) for world in WORLDS]
        holes = [hole for world in worlds for hole in world]
        self.assertEqual([hole["file"] for world in worlds for hole in world[OPENERS:] if hole["real_moves"] < 2], [])
        self.assertGreaterEqual(statistics.median(hole["real_moves"] for hole in holes), 4)
        self.assertGreaterEqual(sum(hole["turf_moved"] >= 0.4 for hole in holes), 0.75 * len(holes))
        self.assertGreaterEqual(statistics.median(hole["mean_speed"] for hole in holes), 2.7)


if __name__ == "__main__":
    unittest.main()
