format: 1
name: Slalom
author: Terraputt
text: A red pair shifts the ball into another lane without turning it. Weave through both gates.
world: meadow
budget: 20
par: 9
tiles: |
  XXXXX
heights: |
  0.8 0.76 0.72 0.66 0.62 0.58 0.52 0.48 0.44 0.4 0.36 0.3 0.26 0.22 0.18 0.12 0.21 0.3   0.34  0.3   0.26
  0.8 0.76 0.72 0.66 0.62 0.58 0.52 0.48 0.44 0.4 0.36 0.3 0.26 0.22 0.18 0.12 0.09 0.06  -0.08 -0.12 -0.06
  0.8 0.76 0.72 0.66 0.62 0.58 0.52 0.48 0.44 0.4 0.36 0.3 0.26 0.22 0.18 0.12 0.04 -0.04 -0.24 -0.28 -0.18
  0.8 0.76 0.72 0.66 0.62 0.58 0.52 0.48 0.44 0.4 0.36 0.3 0.26 0.22 0.18 0.12 0.11 0.1   -0.02 -0.06 0
  0.8 0.76 0.72 0.66 0.62 0.58 0.52 0.48 0.44 0.4 0.36 0.3 0.26 0.22 0.18 0.12 0.24 0.36  0.44  0.38  0.34
range: [0, 0]
handles:
  - {point: [3, 0], range: [-1.5, 1.5]}
  - {point: [4, 0], range: [-1.5, 1.5]}
  - {point: [8, 4], range: [-1.5, 1.5]}
  - {point: [9, 4], range: [-1.5, 1.5]}
  - {point: [12, 0], range: [-1.5, 1.5]}
  - {point: [15, 0], range: [-1.5, 1.5]}
tee: {at: [0.6, 1.5], velocity: [2.2, 0]}
cup: {at: [18.5, 1.9]}
coins: [[7, 2.7]]
walls:
  - {from: [7, 0], to: [7, 1.05]}
  - {from: [13.6, 2.51], to: [13.6, 4]}
blobs:
  - {kind: grazer, at: [7, 1.35]}
  - {kind: grazer, at: [13.6, 2.21]}
time_limit: 15
solution:
  - {point: [3, 0], by: 0.46}
  - {point: [12, 0], by: 0.07}
  - {point: [8, 4], by: 0.23}
