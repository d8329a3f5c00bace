"""One key saves the last roll as a GIF."""

import unittest

from PIL import Image, ImageChops, ImageSequence

from course import HOLE, win
from desktop import DesktopTest


class Clips(DesktopTest):
    def test_the_last_roll_becomes_a_gif_in_which_the_ball_goes_from_left_to_right(self) -> None:
        game = self.start(self.write("hole.yaml", HOLE))
        win(game)
        game.press("F9")
        with Image.open(game.wait_for("clip saved as (.+)")[1]) as clip:
            frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(clip)]
        game.wait_for("screen (course|puzzle)")
        self.assertGreater(len(frames), 40)

        def ball_at(index: int) -> float:
            """Across the picture, where the lawn changes most from one frame to the next."""
            red, green, blue = frames[index].split()
            lawn = ImageChops.subtract(green, ImageChops.lighter(red, blue)).point(lambda more: 255 * (more > 40))
            change = ImageChops.darker(ImageChops.difference(blue, frames[index + 1].getchannel("B")), lawn)
            return list(change.getdata()).index(change.getextrema()[1]) % change.width / change.width

        self.assertLess(ball_at(6), 0.4)
        self.assertGreater(ball_at(len(frames) - 28), 0.6)


if __name__ == "__main__":
    unittest.main()
