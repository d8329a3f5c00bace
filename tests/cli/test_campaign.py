"""The shipped holes."""

import math
import unittest

import yaml
from program import SHIPPED, ProgramTest

LEVELS = {path: yaml.safe_load(path.read_text(encoding="utf-8")) for path in SHIPPED if path.parent.name != "rush"}


class Campaign(ProgramTest):
    def test_there_are_lessons_and_four_worlds_of_nine(self):
        holes = [level for path, level in LEVELS.items() if path.parent.name == level["world"]]
        self.assertEqual(len(holes), 36)
        self.assertGreaterEqual(sum("blobs" in level for level in holes), 27)
        self.assertGreaterEqual(sum("lesson" in level for level in LEVELS.values()), 8)

    def test_each_needs_work_and_has_a_robust_solution_that_sets_its_par(self):
        for path, level in LEVELS.items():
            with self.subTest(path.name):
                self.assertFalse(self.json("run", path)["won"])
                result = self.json("run", path, "--solution")
                self.assertEqual(result["stars"], 3)
                self.assertEqual(level["par"], math.ceil(result["spent"] + 0.5))
                for move in level["solution"]:
                    for slip in -0.04, -0.02, -0.01, 0.01, 0.02, 0.04:  # a win between two losses is no use to a hand
                        moves = [*level["solution"], {"point": list(move["point"]), "by": slip}]
                        self.write("slip.yaml", yaml.safe_dump({"moves": moves}))
                        self.assertIn(self.json("run", path, "--moves", "slip.yaml")["outcome"], ("holed", "overdrawn"))


if __name__ == "__main__":
    unittest.main()
