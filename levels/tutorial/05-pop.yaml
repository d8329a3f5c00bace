format: 2
name: Pop!
author: Terraputt
text: "A grazer eats a slow ball, and bursts under a fast one. Dig a dip under it, and the ball arrives with speed to spare."
tip: "Dig under the grazer, until the ball meets it at 3 m/s or more."
lesson: popping
world: meadow
budget: 20
par: 7
degree: 3
tile_size: 3
tiles: [5, 2]
heights: |
  1.36  1.32  1.3   1.27  1.24  1.22  1.2   1.18  1.14  1.07  1     0.86  0.7   0.54  0.38  0.24
  1.1   1.08  1.06  1.03  1     0.98  0.95  0.92  0.9   0.83  0.76  0.6   0.45  0.3   0.14  -0.02
  0.96  0.92  0.9   0.88  0.86  0.82  0.8   0.78  0.76  0.68  0.6   0.46  0.26  0.06  -0.04 -0.16
  0.96  0.92  0.9   0.88  0.86  0.82  0.8   0.78  0.76  0.68  0.6   0.46  0.26  0.06  -0.04 -0.16
  0.96  0.92  0.9   0.88  0.86  0.82  0.8   0.78  0.76  0.68  0.6   0.46  0.26  0.06  -0.04 -0.16
  1.1   1.08  1.06  1.03  1     0.98  0.95  0.92  0.9   0.83  0.76  0.6   0.45  0.3   0.14  -0.02
  1.36  1.32  1.3   1.27  1.24  1.22  1.2   1.18  1.14  1.07  1     0.86  0.7   0.54  0.38  0.24
outline: [[0.3, 3], [1.6, 0.8], [4.6, 0.5], [9, 0.9], [12.8, 0.4], [14.7, 3], [12.8, 5.6], [9, 5.1], [4.6, 5.5], [1.6, 5.2]]
range: [0, 0]
handles:
  - {point: [9, 3], range: [-0.7, 0]}
tee: {at: [1.5, 3], velocity: [2.3, 0]}
cup: {at: [13.2, 3]}
walls:
  - {path: [[11.6, 1.8], [12.5, 2.2], [13.4, 2.6], [13.7, 3.0], [13.4, 3.4], [12.5, 3.8], [11.6, 4.2]], smooth: true}
blobs:
  - {kind: grazer, at: [9.4, 3]}
scenery:
  - {kind: tree, at: [3, 1], size: 1}
  - {kind: bush, at: [4.4, 1], size: 0.8}
  - {kind: flowers, at: [7, 1.3], size: 1}
  - {kind: flowers, at: [3.4, 4.9], size: 1}
  - {kind: tree, at: [13, 0.9], size: 0.9}
  - {kind: mushroom, at: [6, 4.8], size: 0.8}
time_limit: 15
solution:
  - {point: [9, 3], by: -0.6}
