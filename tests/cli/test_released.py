"""What release 1.0.0 computed, for its own holes and for some that it generated, holds to the bit."""

import json
import unittest

from program import ROOT, SAMPLES, ProgramTest

RELEASE = ROOT / "tests/samples/rules-1"


class Released(ProgramTest):
    def test_its_holes_roll_the_same(self):
        rolls = [json.loads(line) for line in (RELEASE / "rolls.jsonl").read_text().splitlines()]
        self.assertEqual(len(rolls), 100)
        for roll in rolls:
            with self.subTest(roll["hole"], flags=roll["flags"]):
                now = self.json("run", RELEASE / "holes" / roll["hole"], *roll["flags"])
                self.assertEqual({key: now[key] for key in roll["result"]}, roll["result"])

    def test_its_replays_verify(self):
        replays = [*RELEASE.glob("*.replay"), *SAMPLES.glob("*.replay")]
        self.assertEqual(len(replays), 3)
        for replay in replays:
            with self.subTest(replay.name):
                self.call("replay", replay, "--verify")


if __name__ == "__main__":
    unittest.main()
