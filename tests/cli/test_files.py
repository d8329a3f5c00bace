"""Level files as people write them, well and badly."""

import json
import unittest

import jsonschema
import yaml
from program import ROOT, SAMPLES, SHIPPED, SMALLEST, ProgramTest

EVERYTHING = ROOT / "tests/samples/2/everything.yaml"
SCHEMA = jsonschema.Draft202012Validator(json.loads((ROOT / "levels/level.schema.json").read_text()))


class Reading(ProgramTest):
    def test_every_spelling_gives_one_checksum(self):
        clean = self.json("run", self.write("clean.yaml", SMALLEST + "time_limit: 9\n"))["checksum"]
        text = SMALLEST + "Time-Limit: '9'\nwater:\nrails: null\n"
        spellings = [text, text.replace("\n", "\r\n"), text.encode("utf-8-sig"), text.encode("utf-16"),
                     text.replace("XX", "|\n\n  xx  \n"), text + "heights: |\n  0;0;0\n  0,\t0, 0\n",
                     json.dumps(yaml.safe_load(text))]
        for spelling in spellings:
            with self.subTest(spelling):
                self.assertEqual(self.json("run", self.write("typed.yaml", spelling))["checksum"], clean)

    def test_a_fault_is_placed_and_explained(self):
        faults = {"budgett: 3": "budget", "cup: {at: [1, 1]}": "cup", "budget: 3,5": "comma", "budget: .inf": "finite",
                  "physics:\n\tbounce: 1": "tab", "format: 3": "newer", "heights: [[1, 2]]": "9",
                  "coins: [[40, 2]]": "tile", "range: [1, 2]": "contain 0", "degree: 9": "8", "```": "fence",
                  "blobs: [{kind: hunterr, at: [1, 1]}]": "hunter",
                  "blobs: [{kind: jelly, at: [1, 1], shape: {balls: [{at: [0, 0, 0], radius: 0}]}}]": "radius"}
        for line, cause in faults.items():
            with self.subTest(line):
                message = self.call("check", self.write("bad.yaml", SMALLEST + line), status=1).stderr
                self.assertRegex(message, rf"^bad\.yaml:[45]:\d+: .*{cause}")

    def test_a_limit_is_named(self):
        bomb = "coins:\n  - &a0 [1, 1]\n" + "".join(f"  - &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(12))
        limits = {"#" * (5 << 20): "4 MiB", "coins: " + "[" * 40: "16", "coins: [" + "[1, 1], " * 1025 + "]": "1,024",
                  "blobs: [" + "{kind: jelly, at: [1, 1]}, " * 257 + "]": "256", bomb: "big.yaml:"}
        for text, limit in limits.items():
            with self.subTest(limit):
                self.assertIn(limit, self.call("check", self.write("big.yaml", SMALLEST + text), status=1).stderr)

    def test_text_stays_text(self):
        name = '%s%n "$(id)" ../丘'
        self.assertEqual(self.json("check", self.write("a.yaml", SMALLEST + f"name: '{name}'"))["name"], name)

    def test_check_reports_on_every_file(self):
        self.write("stale.yaml", SMALLEST + "solution: [{point: [4, 1], by: 1}]")
        done = self.call("check", "missing.yaml", "stale.yaml", self.write("good.yaml", SMALLEST), status=1)
        for name in "missing", "stale", "good":
            self.assertIn(name, done.stdout + done.stderr)
        self.assertTrue(self.json("run", "stale.yaml")["won"])


def variations(node, schema):
    """Changes one thing in place at a time: each number to and past its limits, and each map's keys."""
    if "$ref" in schema:
        schema = SCHEMA.schema["$defs"][schema["$ref"].split("/")[-1]]
    if isinstance(node, list) and "items" in schema:
        yield from variations(node[-1], schema["items"])
    if not isinstance(node, dict):
        return
    node["stray"] = 1
    yield "stray"
    del node["stray"]
    for key, value in list(node.items()):
        rule = schema["properties"][key]
        others = [rule["minimum"] - 1, rule["maximum"] + 1] if "minimum" in rule else []
        if "minimum" in rule and key not in ("degree", "tile_size"):
            others += [rule["minimum"], rule["maximum"]]
        for other in others + rule.get("enum", []) + ["nonsense"] * ("enum" in rule):
            node[key] = other
            yield f"{key}: {other}"
        if key in schema.get("required", []) or key in ("tiles", "tee", "cup"):
            del node[key]
            yield f"no {key}"
        node[key] = value
        yield from variations(value, rule)


class Schema(ProgramTest):
    def test_it_takes_every_shipped_level(self):
        for path in SHIPPED:
            SCHEMA.validate(yaml.safe_load(path.read_text()))

    def test_the_shipped_file_is_what_the_game_writes(self):
        self.assertEqual(json.loads(self.call("schema").stdout), SCHEMA.schema)

    def test_it_agrees_with_the_loader(self):
        level = yaml.safe_load((SAMPLES / "level.yaml").read_text())
        newer = yaml.safe_load(EVERYTHING.read_text())
        SCHEMA.validate(newer)
        self.assertEqual({*level, *newer, "rush"}, set(SCHEMA.schema["properties"]))
        for change in variations(level, SCHEMA.schema):
            with self.subTest(change):
                self.write("changed.yaml", yaml.safe_dump(level))
                self.call("export", "changed.yaml", "--out", "x.obj", "--steps", 1, status=not SCHEMA.is_valid(level))


if __name__ == "__main__":
    unittest.main()
