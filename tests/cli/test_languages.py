"""The catalogues of translations, against the words of the program and its levels."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from program import ROOT


class Catalogues(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.template = Path(cls.enterClassContext(tempfile.TemporaryDirectory())) / "terraputt.pot"
        subprocess.run([ROOT / "scripts/write-template", cls.template], check=True)

    def assert_has_all(self, catalogue, wanted, *options):
        compared = subprocess.run(["msgcmp", "--no-fuzzy-matching", *options, catalogue, wanted], capture_output=True)
        self.assertEqual(compared.returncode, 0, compared.stderr.decode())

    def test_italian_has_every_word(self):
        self.assert_has_all(ROOT / "assets/locale/it.po", self.template)

    def test_no_catalogue_has_words_that_the_game_has_lost(self):
        for catalogue in sorted(ROOT.glob("assets/locale/*.po")):
            with self.subTest(catalogue.name):
                self.assert_has_all(self.template, catalogue, "--use-untranslated", "--use-fuzzy")


if __name__ == "__main__":
    unittest.main()
