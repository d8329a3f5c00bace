"""Drawing on systems that lack something."""

import colorsys
import shutil
import unittest

from PIL import Image, ImageChops
from program import PROGRAM, SAMPLES, SMALLEST, ProgramTest


def share_of(picture, is_wanted):
    """The share of the pixels whose hue (in degrees), saturation and brightness pass the test."""
    colours = picture.getcolors(picture.width * picture.height)
    tones = ((count, colorsys.rgb_to_hsv(*(part / 255 for part in colour))) for count, colour in colours)
    wanted = sum(count for count, (hue, saturation, value) in tones if is_wanted(360 * hue, saturation, value))
    return wanted / (picture.width * picture.height)


def is_lawn(hue, saturation, value):
    return 60 < hue < 160 and saturation > 0.25 and value > 0.2


def is_sky(hue, saturation, value):
    return 180 < hue < 250 and saturation > 0.05 and value > 0.4


def changed_box(one, other):
    return ImageChops.difference(one, other).getbbox()


class Pictures(ProgramTest):
    def shot(self, level, *options, **more):
        done = self.call("shot", level, "--out", "a.png", "--size", "320x200", *options, **more)
        if done.returncode:
            return done.stderr
        with Image.open(self.folder / "a.png") as picture:
            return picture.convert("RGB")

    def assert_shows_lawn_under_sky(self, picture):
        self.assertGreater(share_of(picture.crop((80, 60, 240, 150)), is_lawn), 0.15)
        self.assertGreater(share_of(picture.crop((0, 0, 320, 50)), is_sky), 0.15)

    def test_a_shot_needs_no_display_and_finds_its_data_through_a_link(self):
        (self.folder / "link").symlink_to(PROGRAM)
        picture = self.shot(self.write("a.yaml", SMALLEST), program=self.folder / "link")
        self.assertEqual(picture.size, (320, 200))
        self.assert_shows_lawn_under_sky(picture)

    def test_what_a_level_holds_is_drawn_where_it_is(self):
        bare, left, right = (self.shot(self.write("a.yaml", SMALLEST + walls), "--quality", "low") for walls in (
            "", "walls: [{from: [2, 3], to: [2, 3.8]}]", "walls: [{from: [7, 3], to: [7, 3.8]}]"))
        self.assertLess(changed_box(bare, left)[2], 160)
        self.assertGreater(changed_box(bare, right)[0], 160)

    def test_an_old_opengl_is_named(self):
        self.environment["MESA_GL_VERSION_OVERRIDE"] = "2.1"
        self.assertIn("OpenGL 3.3", self.shot(SAMPLES / "level.yaml", status=1))

    def test_a_driver_without_antialiasing_still_draws_on_high(self):
        self.environment["GALLIUM_DRIVER"] = "softpipe"
        self.assert_shows_lawn_under_sky(self.shot(self.write("a.yaml", SMALLEST), "--quality", "high"))

    def test_missing_data_is_named(self):
        copy = shutil.copy(PROGRAM, self.folder)
        self.assertIn("share/terraputt", self.shot(SAMPLES / "level.yaml", status=1, program=copy))
        data = shutil.copytree(PROGRAM.parent / "share/terraputt", self.folder / "share/terraputt")
        for name in "images/icons.png", "images/sprites.png", "shaders/sky.glsl":
            aside = (data / name).rename(self.folder / "aside")
            self.assertIn(name, self.shot(SAMPLES / "level.yaml", status=1, program=copy))
            aside.rename(data / name)

    def test_a_damaged_font_is_named_once_and_the_next_stands_in(self):
        copy = shutil.copy(PROGRAM, self.folder)
        data = shutil.copytree(PROGRAM.parent / "share/terraputt", self.folder / "share/terraputt")
        (data / "fonts/Quicksand-Bold.ttf").write_text("damaged")
        (data / "fonts/Quicksand-Medium.ttf").unlink()
        done = self.call("shot", SAMPLES / "level.yaml", "--out", "a.png", "--size", "320x240", program=copy)
        self.assertEqual([done.stderr.count(name) for name in ("Quicksand-Bold", "Quicksand-Medium")], [1, 1])

    def test_letters_that_the_font_lacks_are_not_all_one_box(self):
        first, again, other = (self.shot(self.write("a.yaml", f"{SMALLEST}name: {name}"), "--quality", "low")
                               for name in "ЖЖЩ")
        self.assertIsNone(changed_box(first, again))
        self.assertLess(changed_box(first, other)[3], 50)  # they differ, and only where the name stands


if __name__ == "__main__":
    unittest.main()
