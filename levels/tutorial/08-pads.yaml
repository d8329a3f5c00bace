format: 1
name: Pads
author: Terraputt
text: Green pads boost, red ones brake and yellow ones throw the ball up. Only a boost will carry it up this hill.
lesson: pads
world: meadow
budget: 20
par: 8
tiles: |
  XXXXX
heights: |
  0.24 0.22 0.2 0.18 0.15 0.12 0.1 0.08 0.05 0.02 0 0.1  0.51 0.92 1.32 1.56 1.61 1.66 1.66 1.66 1.66
  0.24 0.22 0.2 0.18 0.15 0.12 0.1 0.08 0.05 0.02 0 0.04 0.29 0.54 0.86 1.1  1.11 1.12 1.12 1.2  1.2
  0.24 0.22 0.2 0.18 0.15 0.12 0.1 0.08 0.05 0.02 0 0    0.18 0.36 0.64 0.88 0.82 0.76 0.72 0.9  0.98
  0.24 0.22 0.2 0.18 0.15 0.12 0.1 0.08 0.05 0.02 0 0    0.19 0.38 0.68 0.92 0.86 0.8  0.78 0.94 1.02
  0.24 0.22 0.2 0.18 0.15 0.12 0.1 0.08 0.05 0.02 0 0.04 0.32 0.6  0.94 1.18 1.2  1.22 1.22 1.28 1.28
range: [0, 0]
handles:
  - {point: [6, 0], range: [-1.5, 1.5]}
  - {point: [6, 2], range: [-1.5, 1.5]}
  - {point: [4, 0], range: [-1.5, 1.5]}
tee: {at: [1, 0.9], velocity: [3.3, 0]}
cup: {at: [17.6, 2.4]}
pads:
  - {kind: boost, at: [10, 2.5], radius: 0.84, direction: [1, 0]}
  - {kind: brake, at: [10, 0.7], radius: 0.6}
rails: true
time_limit: 15
solution:
  - {point: [4, 0], by: -0.59}
  - {point: [6, 0], by: 0.13}
