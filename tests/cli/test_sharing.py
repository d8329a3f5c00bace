"""Codes, courses and packs, and the guard on what commands write."""

import json
import os
import re
import struct
import subprocess
import unittest
import zipfile

from program import PROGRAM, ROOT, SAMPLES, SHIPPED, SMALLEST, ProgramTest


def hole(name):
    return f"name: {name}\n{SMALLEST}"


class Codes(ProgramTest):
    def share(self, *arguments):
        return self.call("share", *arguments).stdout.strip()

    def test_a_code_plays_as_its_level_does(self):
        level = self.write("a.yaml", re.sub("(?m)^name: .*", "name: Zoë 丘", (SAMPLES / "level.yaml").read_text()))
        code = self.share(level, "--solution")
        self.assertEqual(self.json("run", f"https://example.org/#{code}", "--solution"),
                         self.json("run", level, "--solution"))
        self.assertIn("cut short", self.call("check", code[:-9], status=1).stderr)

    def test_the_senders_edit_does_not_set_the_par(self):
        level = self.write("a.yaml", SMALLEST + "solution: []")
        moves = self.write("moves.yaml", "moves: [{point: [7, 0], by: 0.7}, {point: [7, 0], by: 0.2}]")
        self.assertEqual(self.json("run", self.share(level, "--moves", moves), "--solution"),
                         self.json("run", level, "--moves", moves))

    def test_a_challenge_on_a_shipped_hole_is_short_and_so_is_its_answer(self):
        for path in [path for path in SHIPPED if path.parent.name != "rush"][::9]:
            code = self.share(path, "--solution")
            self.assertLess(len(code), 200)
            self.assertEqual(self.share(code, "--solution"), code)
            self.assertEqual(self.json("run", code, "--solution"), self.json("run", path, "--solution"))

    def test_the_stored_samples_open(self):
        samples = ROOT / "tests/samples/2"
        self.assertTrue(self.json("run", (samples / "challenge.txt").read_text(), "--solution")["won"])
        self.assertEqual(self.json("check", samples / "course.zip")["name"], "One")


class Courses(ProgramTest):
    def names(self, course, status=0):
        done = self.call("check", course, "--json", status=status)
        self.errors = done.stderr
        return [json.loads(line)["name"] for line in done.stdout.splitlines()]

    def zip(self, files):
        with zipfile.ZipFile(self.folder / "a.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return "a.zip"

    def test_a_pack_keeps_its_order_and_its_bytes(self):
        (self.folder / "cup").mkdir()
        for name, file in ("a", "2.yaml"), ("b", "10.yaml"), ("c", os.fsdecode(b"caf\xe9.yaml")):
            self.write(f"cup/{file}", hole(name) + "# a last word\r\n")
        self.assertEqual(self.names("cup"), ["a", "b", "c"])
        self.write("cup/course.yaml", "name: Cup\nholes: [10.yaml]")
        self.call("pack", "cup/", "--out", "cup.zip")
        self.assertEqual(self.names("cup.zip"), ["b", "a", "c"])
        with zipfile.ZipFile(self.folder / "cup.zip") as archive:
            self.assertEqual(archive.read("2.yaml"), (self.folder / "cup/2.yaml").read_bytes())
        self.assertEqual(self.json("run", "cup.zip/2.yaml"), self.json("run", "cup/2.yaml"))
        self.assertEqual(len(self.call("run", "cup.zip", "--json").stdout.splitlines()), 3)
        self.assertIn("whole course", self.call("share", "cup.zip", status=1).stderr)

    def test_packing_names_every_bad_hole_and_writes_nothing(self):
        (self.folder / "cup").mkdir()
        self.write("cup/1.yaml", "tiles: [")
        self.write("cup/2.yaml", SMALLEST.replace("[6, 2]", "[6, 3.5]") + "solution: []")
        errors = self.call("pack", "cup", "--out", "cup.zip", status=1).stderr
        self.assertRegex(errors, r"cup/1.yaml:\d.*\ncup/2.yaml:\d.*does not win")
        self.assertFalse((self.folder / "cup.zip").exists())

    def test_zips_from_other_tools_read_as_their_folder(self):
        for folder in "", "./", "Cup é/", "a/b/", "Cup\\":
            files = {f"{folder}10.yaml": hole("b"), f"{folder}2.YML": hole("a"), f"{folder}old/1.yaml": "",
                     f"__MACOSX/{folder}._2.YML": "\0", f"{folder}notes.txt": ""}
            self.assertEqual(self.names(self.zip(files)), ["a", "b"])

    def test_one_bad_file_hides_no_other(self):
        for bad in {"2.yaml": "tiles: ["}, {"2.yaml": " " * (5 << 20)}, {"course.yaml": "holes: [2.yaml]"}, \
                {"course.yaml": "holes: [3.yaml, 3.yaml]"}:
            self.assertEqual(self.names(self.zip({"1.yaml": hole("a"), "3.yaml": hole("c"), **bad}), 1), ["a", "c"])
            self.assertRegex(self.errors, r"^a.zip/(2|course).yaml:")

    def test_no_name_chooses_a_path(self):
        outside = self.folder / self.write("outside.yaml", hole("outside"))
        (self.folder / "cup").mkdir()
        self.write("cup/1.yaml", hole("a"))
        for name in "../outside.yaml", str(outside):
            self.write("cup/course.yaml", f"holes: [{name}]")
            self.assertEqual(self.names("cup", 1), ["a"])
        self.assertEqual(self.names(self.zip({"1.yaml": hole("a"), "../up.yaml": hole("up")})), ["a"])

    def test_a_zip_that_is_cut_or_past_a_limit_is_refused_by_name(self):
        for files, words in [({f"{n}.yaml": "" for n in range(1025)}, "1,024 levels"),
                             ({"1.yaml": " " * (65 << 20)}, "64 MiB"),
                             ({f"{n}{'x' * 9000}": "" for n in range(300)}, "table of contents"),
                             ({"a/1.yaml": "", "b/1.yaml": ""}, "several folders"), ({"a.txt": ""}, "no level")]:
            self.assertRegex(self.call("check", self.zip(files), status=1).stderr, f"^a.zip: .*{words}")
        whole = (self.folder / self.zip({"1.yaml": hole("a") + " " * 999})).read_bytes()
        self.assertIn("cut short", self.call("check", self.write("b.zip", whole[:-9]), status=1).stderr)
        self.assertIn("not a zip", self.call("check", self.write("b.zip", SMALLEST), status=1).stderr)
        self.assertIn("damaged", self.call("check", self.write("b.zip", whole + whole[-22:] * 99), status=1).stderr)
        understated = whole.replace(struct.pack("<I", len(hole("a")) + 999), struct.pack("<I", 9))
        self.assertIn("damaged", self.call("check", self.write("b.zip", understated), status=1).stderr)


class Outputs(ProgramTest):
    def test_no_command_overwrites_an_input_by_any_name(self):
        (self.folder / "cup").mkdir()
        level, moves = self.write("cup/1.yaml", SMALLEST), self.write("moves.yaml", "moves: []")
        self.call("pack", "cup", "--out", "cup.zip")
        (self.folder / "soft").symlink_to(level)
        os.link(self.folder / level, self.folder / "hard")
        writers = {"solve": "--out", "export": "--out", "shot": "--out", "run": "--trace"}
        calls = [(command, level, option, name) for command, option in writers.items()
                 for name in ("./cup/../cup/1.yaml", "soft", "hard")]
        calls += [("run", level, "--moves", moves, "--trace", moves), ("pack", "cup", "--out", "soft"),
                  ("run", "cup.zip/1.yaml", "--trace", "cup.zip")]
        for call in calls:
            self.assertIn("would destroy", self.call(*call, status=1).stderr)
        self.assertEqual((self.folder / level).read_text(), SMALLEST)

    def test_an_output_that_cannot_be_written_is_refused_before_the_input_is_read(self):
        for out in "no/such/folder", ".", "":
            self.assertIn("cannot be written", self.call("solve", "missing.yaml", "--out", out, status=1).stderr)

    def test_standard_output_is_appended_to(self):
        with open(self.folder / self.write("log", "earlier\n"), "a") as log:
            subprocess.run([PROGRAM, "run", self.write("a.yaml", SMALLEST), "--trace", "/dev/stdout", "--json"],
                           cwd=self.folder, stdout=log, check=True)
        self.assertRegex((self.folder / "log").read_text(), r'(?s)^earlier\nt,x,y,z.*\n\{"outcome')

    def test_odd_file_names_stay_text(self):
        name = os.fsdecode(b"caf\xe9\x1b[31m.yaml")
        doubtful = SMALLEST + "heights: " + json.dumps([[0, 0, 0, 0, 1, 0, 0, 0, 0]] * 5)
        for content, status in (SMALLEST, 0), ("tiles: [", 1), (doubtful, 0):
            done = self.call("check", self.write(name, content), status=status)
            self.assertIn(r"caf\xe9\x1b[31m.yaml", done.stdout + done.stderr)
            self.assertNotRegex(done.stdout + done.stderr, "[\x1b\ufffd]")
        self.assertEqual(self.json("check", name)["file"], "caf\\xe9\x1b[31m.yaml")
        self.assertNotIn("\x1b", self.call("run", name, name, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
