format: 1
name: Drifters
author: Terraputt
text: "Jellies drift to and fro across the channel. Slip between them: a dip makes the ball early, a hump late."
world: lagoon
budget: 30
par: 15
tiles: |
  XXXXXX
heights: |
  1.08 1.04 1    0.96 0.92 0.88 0.82 0.78 0.74 0.7  0.66 0.62 0.58 0.54 0.5  0.44 0.4  0.36 0.32 0.28 0.24 0.2  0.16  0.12  0.08
  1.02 0.98 0.94 0.9  0.85 0.8  0.76 0.72 0.68 0.64 0.6  0.56 0.52 0.48 0.44 0.4  0.35 0.3  0.26 0.22 0.17 0.12 0.04  0     0
  1    0.96 0.92 0.88 0.84 0.8  0.74 0.7  0.66 0.62 0.58 0.54 0.5  0.46 0.42 0.36 0.32 0.28 0.24 0.2  0.14 0.08 -0.02 -0.06 -0.04
  1.02 0.98 0.94 0.9  0.85 0.8  0.76 0.72 0.68 0.64 0.6  0.56 0.52 0.48 0.44 0.4  0.35 0.3  0.26 0.22 0.17 0.12 0.04  0     0
  1.08 1.04 1    0.96 0.92 0.88 0.82 0.78 0.74 0.7  0.66 0.62 0.58 0.54 0.5  0.44 0.4  0.36 0.32 0.28 0.24 0.2  0.16  0.12  0.08
range: [0, 0]
handles:
  - {point: [4, 2], range: [-1.5, 1.5]}
  - {point: [8, 2], range: [-1.5, 1.5]}
  - {point: [12, 2], range: [-1.5, 1.5]}
  - {point: [6, 2], range: [-1.5, 1.5]}
tee: {at: [1, 2], velocity: [2.2, 0]}
cup: {at: [22.5, 2]}
water: -0.3
blobs:
  - {kind: jelly, at: [10, 0.5], path: [[10, 3.5]], size: 1.3, speed: 0.4}
  - {kind: jelly, at: [15, 3.5], path: [[15, 0.5]], size: 1.3, speed: 0.25}
  - {kind: jelly, at: [19, 0.5], path: [[19, 3.5]], size: 1.3, speed: 0.55}
time_limit: 15
solution:
  - {point: [8, 2], by: 0.88}
  - {point: [12, 2], by: 0.55}
