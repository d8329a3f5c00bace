"""Writes the levels at the limits that the frame's benchmark plays. Usage: large_levels.py FOLDER"""

import json
import random
import sys
from pathlib import Path

SIDE = 32  # things along each side of the square that they fill
START = {"tee": {"at": [0.4, 0.4], "velocity": [3, 0]}, "cup": {"at": [30, 30]}, "time_limit": 20,
         "physics": {"rolling_resistance": 0.005}}


def many_things() -> dict[str, object]:
    """1,024 each of walls, pads and coins."""
    corners = [(1.5 + 1.2 * x, 1.5 + 1.2 * z) for x in range(SIDE) for z in range(SIDE)]
    return START | {"tiles": [10, 10],
                    "walls": [{"from": [x, z], "to": [x + 0.6, z]} for x, z in corners],
                    "pads": [{"kind": "boost", "at": [x + 0.3, z + 0.6], "radius": 0.3} for x, z in corners],
                    "coins": [[x + 0.9, z + 0.6] for x, z in corners]}


def many_blobs() -> str:
    """256 walking blobs of 256 balls each. The body is written once, as the file would else be too long."""
    chance = random.Random(1)
    balls = [{"at": [round(chance.uniform(-0.3, 0.3), 2), round(chance.uniform(0.1, 0.7), 2),
                     round(chance.uniform(-0.3, 0.3), 2)], "radius": 0.25, "weight": 0.3} for _ in range(256)]
    lines = [f"{key}: {json.dumps(value)}" for key, value in (START | {"tiles": [9, 9]}).items()] + ["blobs:"]
    for i in range(256):
        x, z = 3 + 2 * (i % 16), 3 + 2 * (i // 16)
        shape = "*body" if i else "&body " + json.dumps({"balls": balls})
        lines.append(f"  - {{kind: grazer, at: [{x}, {z}], path: [[{x + 1}, {z}]], shape: {shape}}}")
    return "\n".join(lines)


def main(folder: Path) -> None:
    (folder / "many-things.yaml").write_text(json.dumps(many_things()), encoding="ascii")
    (folder / "many-blobs.yaml").write_text(many_blobs(), encoding="ascii")
    (folder / "many-tiles.yaml").write_text(json.dumps(START | {"tiles": [32, 32]}), encoding="ascii")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
