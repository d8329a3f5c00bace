"""The commands, and what a released version has stored."""

import unittest

from program import SAMPLES, SMALLEST, ProgramTest


class Commands(ProgramTest):
    def test_help_and_wrong_usage(self):
        self.assertRegex(self.call("--version").stdout, r"\d+\.\d+\.\d+")
        for command in "edit check run solve generate arcade replay export shot".split() + ["bench mesh"]:
            self.assertIn(f"terraputt {command}", self.call(*command.split(), "--help").stdout)
            self.call(*command.split(), "--nonsense", status=2)

    def test_a_trace_has_a_row_for_the_start_and_each_tick(self):
        result = self.json("run", self.write("a.yaml", SMALLEST), "--trace", "a.csv")
        rows = (self.folder / "a.csv").read_text().splitlines()
        self.assertEqual(rows[0], "t,x,y,z,vx,vy,vz,grounded")
        self.assertEqual(len(rows), 2 + round(240 * result["time"]))

    def test_solve_writes_a_win_or_nothing(self):
        self.call("solve", self.write("a.yaml", SMALLEST), "--out", "found.yaml", "--seconds", 30)
        self.assertTrue(self.json("run", "a.yaml", "--moves", "found.yaml")["won"])
        self.write("b.yaml", SMALLEST.replace("[6, 2]", "[6, 3]") + "range: [0, 0]")
        self.call("solve", "b.yaml", "--out", "none.yaml", status=3)
        self.assertFalse((self.folder / "none.yaml").exists())

    def test_a_bots_replay_verifies_until_it_is_cut(self):
        self.call("arcade", "--seed", 2, "--bot", "idle", "--out", "a.replay")
        self.call("replay", "a.replay", "--verify")
        self.write("cut.replay", (self.folder / "a.replay").read_bytes()[:-20])
        self.assertIn("cut.replay", self.call("replay", "cut.replay", "--verify", status=1).stderr)

    def test_a_failed_write_says_so(self):
        message = self.call("export", self.write("a.yaml", SMALLEST), "--out", "no/folder.obj", status=1).stderr
        self.assertIn("no/folder.obj", message)

    def test_play_needs_a_display_and_says_so(self):
        self.assertIn("no display", self.call(status=1).stderr)


class FormatOne(ProgramTest):
    """A failure here means that a released file no longer plays as it did: add a version instead."""

    def test_the_level_and_its_moves(self):
        level = SAMPLES / "level.yaml"
        self.assertEqual(self.json("run", level, "--solution")["checksum"], "bb69b0aea91f9fa6")
        self.assertEqual(self.json("run", level, "--moves", SAMPLES / "moves.yaml")["checksum"], "f69da1d766bdd0b8")

    def test_the_blob(self):
        self.call("export", SAMPLES / "blob.yaml", "--out", "a.obj", "--cell", 0.05)
        kinds = [line.split()[0] for line in (self.folder / "a.obj").read_text().splitlines()]
        self.assertEqual(kinds.count("v") - kinds.count("f") / 2, 2)

    def test_the_replays(self):
        for name in "course", "arcade":
            self.call("replay", SAMPLES / f"{name}.replay", "--verify")


if __name__ == "__main__":
    unittest.main()
