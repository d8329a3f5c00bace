"""Drawing on systems that lack something."""

import shutil
import struct
import unittest

from program import PROGRAM, SAMPLES, SMALLEST, ProgramTest


class Pictures(ProgramTest):
    def shot(self, level, *options, **more):
        done = self.call("shot", level, "--out", "a.png", "--size", "320x200", *options, **more)
        return done.stderr if done.returncode else (self.folder / "a.png").read_bytes()

    def test_a_shot_needs_no_display_and_finds_its_data_through_a_link(self):
        (self.folder / "link").symlink_to(PROGRAM)
        picture = self.shot(SAMPLES / "level.yaml", "--solution", "--at", 3, program=self.folder / "link")
        self.assertEqual(struct.unpack(">II", picture[16:24]), (320, 200))
        self.assertGreater(len(picture), 20000)

    def test_an_old_opengl_is_named(self):
        self.environment["MESA_GL_VERSION_OVERRIDE"] = "2.1"
        self.assertIn("OpenGL 3.3", self.shot(SAMPLES / "level.yaml", status=1))

    def test_a_driver_without_antialiasing_still_draws_on_high(self):
        self.environment["GALLIUM_DRIVER"] = "softpipe"
        self.assertGreater(len(self.shot(self.write("a.yaml", SMALLEST), "--quality", "high")), 20000)

    def test_missing_data_is_named(self):
        copy = shutil.copy(PROGRAM, self.folder)
        self.assertIn("share/terraputt", self.shot(SAMPLES / "level.yaml", status=1, program=copy))
        data = shutil.copytree(PROGRAM.parent / "share/terraputt", self.folder / "share/terraputt")
        for name in "fonts/Quicksand-Bold.ttf", "images/sprites.png", "shaders/sky.glsl":
            (data / name).unlink()
            self.assertIn(name, self.shot(SAMPLES / "level.yaml", status=1, program=copy))

    def test_letters_that_the_font_lacks_are_not_all_one_box(self):
        first, again, other = (self.shot(self.write("a.yaml", f"{SMALLEST}name: {name}"), "--quality", "low")
                               for name in "ЖЖЩ")
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)


if __name__ == "__main__":
    unittest.main()
