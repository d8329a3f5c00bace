"""Runs the program's commands in a folder of their own."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(os.environ.get("TERRAPUTT", "build/terraputt")).resolve()
ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests/samples/1"
SHIPPED = sorted(ROOT.glob("levels/*/*.yaml"))
SMALLEST = "tiles: XX\ntee: {at: [1, 2], velocity: [3, 0]}\ncup: {at: [6, 2]}\n"


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
        self.environment |= {"HOME": folder.name, "XDG_DATA_HOME": folder.name, "XDG_CONFIG_HOME": folder.name}

    def write(self, name, content):
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def call(self, *arguments, status=0, program=PROGRAM):
        done = subprocess.run([program, *map(str, arguments)], cwd=self.folder, env=self.environment,
                              capture_output=True, text=True, errors="replace", check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertNotIn("Sanitizer", done.stderr)
        return done

    def json(self, *arguments):
        return json.loads(self.call(*arguments, "--json").stdout)
