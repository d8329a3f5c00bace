"""The Rush courses, and the commands that have bots play Rush and Brawl."""

import statistics
import unittest

from program import ROOT, SMALLEST, ProgramTest

COURSES = sorted(ROOT.glob("levels/rush/*.yaml"))


class Rush(ProgramTest):
    def test_the_daring_way_earns_gold_and_the_safe_way_does_not(self):
        self.assertGreaterEqual(len(COURSES), 18)
        times = []
        for course in COURSES:
            with self.subTest(course.name):
                daring = self.json("rush", course, "--bot", "skilled")
                safe = self.json("rush", course, "--bot", "skilled", "--safe")
                self.assertEqual((daring["medal"], daring["losses"]), ("gold", 0))
                self.assertEqual((safe["finished"], safe["losses"]), (True, 0))
                self.assertIn(safe["medal"], ("silver", "bronze"))
                times.append(daring["time"])
        self.assertGreaterEqual(statistics.median(times), 15)

    def test_a_clumsy_player_finishes_the_first_six(self):
        for course in COURSES[:6]:
            with self.subTest(course.name):
                run = self.json("rush", course, "--bot", "clumsy")
                self.assertEqual((run["finished"], run["losses"]), (True, 0))

    def test_the_example_in_the_manual_is_a_course_that_the_bot_finishes(self):
        example = (ROOT / "docs/rush.md").read_text(encoding="utf-8").split("```yaml")[1].split("```")[0]
        self.assertEqual(self.json("rush", self.write("a.yaml", example), "--bot", "skilled")["medal"], "gold")

    def test_the_bot_says_why_it_cannot_play(self):
        no_route = self.write("a.yaml", SMALLEST + "rush: {gold: 5}\n")
        self.assertIn("no route", self.call("rush", no_route, "--bot", "skilled", status=1).stderr)
        self.assertTrue(self.json("rush", no_route, "--bot", "idle")["checksum"])
        puzzle = self.write("b.yaml", SMALLEST)
        self.assertIn("no Rush course", self.call("rush", puzzle, "--bot", "skilled", status=1).stderr)


class Brawl(ProgramTest):
    def test_a_seed_gives_one_round_which_skill_wins(self):
        words = "brawl", "--seed", 4, "--bots", "idle,skilled"
        result = self.json(*words, "--out", "round.replay")
        self.assertEqual(result, self.json(*words))
        self.assertGreater(result["scores"][1], result["scores"][0])
        self.call("replay", "round.replay", "--verify")

    def test_a_wrong_list_of_bots_is_refused(self):
        for bots in "skilled", "skilled,", "skilled,expert", "idle,idle,idle,idle,idle":
            with self.subTest(bots):
                self.call("brawl", "--bots", bots, status=2)


class Samples(ProgramTest):
    def test_replays_of_format_2_verify(self):
        for mode in "puzzle", "arcade", "rush", "brawl":
            with self.subTest(mode):
                self.call("replay", ROOT / f"tests/samples/2/{mode}.replay", "--verify")


if __name__ == "__main__":
    unittest.main()
