format: 1
name: Slalom
author: Terraputt
text: A red pair shifts the ball into another lane without turning it. Weave through both gates.
world: meadow
budget: 15
par: 6
tiles: |
  XXXXX
heights: |
  0.8 0.76 0.72 0.66 0.62 0.58 0.52 0.48 0.44 0.4 0.36 0.3 0.26 0.22 0.18 0.22 0.31 0.4   0.34  0.3   0.26
  0.8 0.76 0.72 0.66 0.62 0.58 0.52 0.48 0.44 0.4 0.36 0.3 0.26 0.22 0.18 0.14 0.1  0.06  -0.1  -0.1  -0.04
  0.8 0.76 0.72 0.66 0.62 0.58 0.52 0.48 0.44 0.4 0.36 0.3 0.26 0.22 0.18 0.12 0.03 -0.06 -0.24 -0.26 -0.14
  0.8 0.76 0.72 0.66 0.62 0.58 0.52 0.48 0.44 0.4 0.36 0.3 0.26 0.22 0.18 0.16 0.14 0.12  -0.02 -0.04 0.02
  0.8 0.76 0.72 0.66 0.62 0.58 0.52 0.48 0.44 0.4 0.36 0.3 0.26 0.22 0.18 0.24 0.36 0.48  0.42  0.38  0.34
range: [0, 0]
handles:
  - {point: [5, 0], range: [-1.5, 1.5]}
  - {point: [5, 4], range: [-1.5, 1.5]}
  - {point: [9, 0], range: [-1.5, 1.5]}
  - {point: [11, 4], range: [-1.5, 1.5]}
  - {point: [12, 4], range: [-1.5, 1.5]}
  - {point: [10, 2], range: [-1.5, 1.5]}
tee: {at: [0.6, 1.4], velocity: [2.5, 0]}
cup: {at: [18.3, 1.9]}
coins: [[8, 2.7]]
walls:
  - {from: [8, 0], to: [8, 1.04]}
  - {from: [13, 3.2], to: [13, 4]}
blobs:
  - {kind: grazer, at: [8, 1.34], size: 0.9}
  - {kind: grazer, at: [13, 2.9], size: 0.9}
time_limit: 15
solution:
  - {point: [3, 0], by: 0.55}
