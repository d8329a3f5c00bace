"""A hole that is lost untouched, and how a player wins it."""

import re

from desktop import Game

HOLE = """\
name: Nudge
tiles: XXX
heights: [[0.4, 0.26, 0.12, 0], [0.4, 0.26, 0.12, 0]]
range: [0, 0]
handles: [{point: [6, 1], range: [0, 0.6]}]
tee: {at: [1, 2], velocity: [2, 0]}
cup: {at: [10.8, 2.9]}
"""


def find_knob(game: Game, point: str) -> tuple[int, int, float]:
    """Its place, and how many pixels make a metre, once the camera has settled."""
    game.wait_for("settled")
    pattern = rf"knob {point} at (\d+),(\d+), ([\d.]+) pixels"
    found = next(match for line in reversed(game.lines) if (match := re.match(pattern, line)))
    return int(found[1]), int(found[2]), float(found[3])


def pull(game: Game, point: str, metres: float) -> int:
    """Drags a knob, and returns the centimetres that it got to."""
    x, y, scale = find_knob(game, point)
    game.drag(x, y, x, y - metres * scale)
    return int(game.wait_for(rf"point {point} at (-?\d+) cm")[1])


def roll(game: Game) -> str:
    game.press("space")
    game.wait_for("rolling")
    game.hold("Tab")
    outcome = game.wait_for(r"outcome (\w+)")[1]
    game.let_go("Tab")
    return outcome


def win(game: Game) -> None:
    assert pull(game, "6,1", 1) == 60
    assert roll(game) == "holed"
    game.wait_for("result")
