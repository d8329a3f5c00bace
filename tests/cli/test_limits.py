"""The limits of format 2: a level at all of them plays, and one past any is refused by name."""

import json
import math
import unittest

from program import ProgramTest


def spread(count, shift=0.0):
    """Places on a spiral that fills most of the island."""
    return [[round(24 + 20 * math.sqrt((i + 1) / count) * f(2.4 * i + shift), 2) for f in (math.cos, math.sin)]
            for i in range(count)]


def ring(count, middle, radius):
    return [[round(middle[0] + radius * math.cos(2 * math.pi * i / count), 3),
             round(middle[1] + radius * math.sin(2 * math.pi * i / count), 3)] for i in range(count)]


def fullest_level():
    posts = [{"from": at, "to": [at[0] + 0.3, at[1]]} for at in spread(988, 1)]
    return {
        "tiles": [16, 16], "degree": 3, "tile_size": 3, "rails": True, "time_limit": 5,
        "outline": ring(256, [24, 24], 23),
        "tees": [{"at": at, "velocity": [3, 1]} for at in spread(4)],
        "cups": [{"at": at} for at in spread(4, 1)],
        "beacons": [{"at": at} for at in spread(32, 2)],
        "coins": spread(1024, 3),
        "pads": [{"kind": "boost", "at": at} for at in spread(1024, 4)],
        "surfaces": [{"kind": "ice", "outline": ring(64, at, 1.5), "smooth": True} for at in spread(64, 5)],
        "pipes": [{"from": at, "to": to} for at, to in zip(spread(64, 6), spread(64, 7))],
        "switches": [{"at": at, "door": f"door {i}", "seconds": 1} for i, at in enumerate(spread(64, 8))],
        "spinners": [{"at": at, "arms": 8, "period": 4} for at in spread(32, 9)],
        "swells": [{"point": [6 + 5 * (i % 8), 6 + 5 * (i // 8)], "by": 0.3, "period": 3} for i in range(64)],
        "walls": [*({"path": ring(256, at, 2), "smooth": True} for at in spread(4, 10)),
                  *({"from": at, "to": [at[0], at[1] + 1], "slide": [2, 0], "period": 3} for at in spread(32, 11)),
                  *({**post, "door": f"door {i % 64}"} for i, post in enumerate(posts))],
        "blobs": [{"kind": "mole" if i < 16 else "jelly", "at": at, "path": [[24, 24]]}
                  for i, at in enumerate(spread(256, 12))],
        "scenery": [{"kind": "tree", "at": at} for at in spread(1024, 13)],
    }


class Limits(ProgramTest):
    def test_a_level_at_every_limit_rolls(self):
        result = self.json("run", self.write("full.yaml", json.dumps(fullest_level())))
        self.assertGreater(result["time"], 1)
        self.assertGreater(result["coins"], 0)

    def test_one_more_of_anything_is_refused_by_its_limit(self):
        level = fullest_level()
        for key, items in level.items():
            if isinstance(items, list) and key != "tiles":
                with self.subTest(key):
                    self.write("over.yaml", json.dumps({**level, key: [*items, items[-1]]}))
                    message = self.call("check", "over.yaml", status=1).stderr
                    self.assertIn(f"'{key}' is over the limit of {len(items):,}", message)

    def test_mistakes_are_placed_and_named(self):
        path = {"path": ring(256, [4, 4], 2)}
        slider = {"from": [6, 0], "to": [6, 3], "slide": [0, 4], "period": 4}
        cases = [({"walls": [path] * 5}, "1024 places"), ({"walls": [slider] * 33}, "32 sliding walls"),
                 ({"walls": [{**slider, "period": 0.2}]}, "40 m/s"),
                 ({"walls": [{**slider, "period": None}]}, "'period' is missing"),
                 ({"walls": [{**path, "from": [1, 1]}]}, "without a 'path'"),
                 ({"blobs": [{"kind": "mole", "at": [4, 4]}] * 17}, "16 moles"),
                 ({"blobs": [{"kind": "jelly", "at": [4, 4], "guard": True}]}, "not for a jelly"),
                 ({"blobs": [{"kind": "jelly", "at": [4, 4], "colour": "red"}]}, "hexadecimal"),
                 ({"switches": [{"at": [3, 4], "door": "mauve"}]}, "mauve"),
                 ({"spinners": [{"at": [4, 4], "period": 0}]}, "'period: 0' is too short"),
                 ({"surfaces": [{"kind": "pond", "at": [4, 4], "radius": 1}]}, "'level' is missing"),
                 ({"beacons": [{"at": [4, 4], "ball": 2}]}, "no tee"), ({"cups": [{"at": [1, 1]}]}, "both given"),
                 ({"outline": ring(8, [4, 4], 2)}, "outside the island's outline"),
                 ({"outline": [[1, 1], [2, 2], [3, 3]]}, "holds no ground")]
        for keys, words in cases:
            with self.subTest(words):
                level = {"tiles": [2, 2], "tee": {"at": [1, 1]}, "cup": {"at": [7, 7]}, **keys}
                self.write("bad.yaml", json.dumps(level))
                message = self.call("check", "bad.yaml", status=1).stderr
                self.assertRegex(message, r"^bad\.yaml:1:\d+: ")
                self.assertIn(words, message)


if __name__ == "__main__":
    unittest.main()
