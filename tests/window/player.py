"""Sculpts a hole by mouse, as a player would. It sees the screen through the journal."""

import re
from dataclasses import dataclass

from desktop import HEIGHT, WIDTH, Game

Point = tuple[int, int]

WHEEL_UP, WHEEL_DOWN, RIGHT_BUTTON = 4, 5, 3
MOST_HINTS = 200
TURNS = 6  # of the camera, to get at a knob that another hides


@dataclass
class Knob:
    x: int
    y: int
    pixels_per_metre: float
    centimetres: int


class Player:
    def __init__(self, game: Game) -> None:
        self.game = game

    def catch_up(self) -> None:
        """What is waited for next must come after all that has been said so far."""
        self.game.cursor = len(self.game.lines)

    def knobs(self) -> dict[Point, Knob]:
        """Where they were when the screen last came to rest."""
        lines = self.game.lines
        self.game.wait_until(lambda: "settled" in lines, "the screen to settle")
        knobs = {}
        for line in reversed(lines[:max(i for i, line in enumerate(lines) if line == "settled")]):
            found = re.match(r"knob (\d+),(\d+) at (-?\d+),(-?\d+), ([\d.]+) pixels a metre, (-?\d+) cm", line)
            if not found:
                break
            knobs[int(found[1]), int(found[2])] = Knob(int(found[3]), int(found[4]), float(found[5]), int(found[6]))
        return knobs

    def take(self, point: Point) -> Knob:
        """Presses the button on a knob, and keeps it down."""
        for _ in range(TURNS):
            knob = self.knobs()[point]
            self.catch_up()
            self.game.point_at(knob.x, knob.y)
            self.game.button_down()
            held = self.game.wait_for(r"holding (\d+),(\d+)")
            if (int(held[1]), int(held[2])) == point:
                return knob
            self.game.button_up()
            self.game.wait_for("settled")
            self.game.point_at(WIDTH / 2, HEIGHT / 2)
            self.game.button_down(RIGHT_BUTTON)
            self.game.point_at(WIDTH / 2 + 12, HEIGHT / 2 + 6)
            self.game.wait_for("settled")
            self.game.button_up(RIGHT_BUTTON)
        raise AssertionError(f"the knob at {point} cannot be reached")

    def set_knob(self, point: Point, centimetres: int) -> None:
        """Drags it to about that height, and makes up the rest with the wheel."""
        if self.knobs()[point].centimetres == centimetres:
            return
        knob = self.take(point)
        height = knob.centimetres
        y = min(max(round(knob.y - (centimetres - height) / 100 * knob.pixels_per_metre), 0), HEIGHT - 1)
        if abs(y - knob.y) / knob.pixels_per_metre > 0.05:
            self.game.point_at(knob.x, y)
            height = int(self.game.wait_for(r"holding \d+,\d+ at (-?\d+) cm")[1])
        if height != centimetres:
            wheel = WHEEL_UP if centimetres > height else WHEEL_DOWN
            self.game.xdotool("click", "--repeat", abs(centimetres - height), "--delay", 1, wheel)
        self.game.button_up()
        height = int(self.game.wait_for(r"point \d+,\d+ at (-?\d+) cm")[1])
        self.game.wait_for("settled")
        if height != centimetres:
            self.set_knob(point, centimetres)

    def make_moves(self, moves: list[tuple[Point, int]], degree: int) -> None:
        """A move of a point that has no knob is made at a twin that has."""

        def twins(index: int) -> list[tuple[int, int]]:
            across = {1: index - 2, degree - 1: index + 2}.get(index % degree)
            return [(index, 1)] if across is None else [(index, 1), (across, -1)]

        for (column, row), centimetres in moves:
            knobs = self.knobs()
            seen = [((c, r), a * b) for c, a in twins(column) for r, b in twins(row) if (c, r) in knobs]
            if not seen:
                raise AssertionError(f"no knob moves the point {column},{row}")
            point, sign = seen[0]
            self.set_knob(point, knobs[point].centimetres + sign * centimetres)

    def follow_hints(self) -> list[str]:
        """Asks, and does as told, until told to roll. Returns the hints."""
        hints: list[str] = []
        while len(hints) < MOST_HINTS:
            self.catch_up()
            self.game.click(*self.game.wait_until(lambda: self.game.widgets().get("Hint"), "the hint button"))
            hint = self.game.wait_for(r"hint(?: at knob (\d+),(\d+))?: (.*)")
            hints.append(hint[3])
            if "Roll!" in hint[3]:
                return hints
            if hint[3].startswith("No way"):
                break
            if height := re.match(r"Set the ringed knob (?:back )?to ([-+]?\d+) cm", hint[3]):
                self.set_knob((int(hint[1]), int(hint[2])), int(height[1]))
                latest = next(line for line in reversed(self.game.lines) if line.startswith("hint"))
                if "Roll!" in latest:
                    return [*hints, latest.removeprefix("hint: ")]
        raise AssertionError(f"the hints lead nowhere: {hints[-3:]}")
