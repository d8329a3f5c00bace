format: 1
name: Pads
author: Terraputt
text: Green pads boost, red ones brake and yellow ones throw the ball up. Only a boost will carry it up this hill.
lesson: pads
world: meadow
budget: 15
par: 7
tiles: |
  XXXXX
heights: |
  0.24 0.22 0.2 0.18 0.15 0.12 0.1 0.08 0.05 0.02 0 0.1  0.53 0.96 1.38 1.64 1.69 1.74 1.74 1.74 1.74
  0.24 0.22 0.2 0.18 0.15 0.12 0.1 0.08 0.05 0.02 0 0.04 0.3  0.56 0.92 1.18 1.19 1.2  1.2  1.28 1.28
  0.24 0.22 0.2 0.18 0.15 0.12 0.1 0.08 0.05 0.02 0 0    0.19 0.38 0.7  0.96 0.9  0.84 0.8  0.98 1.06
  0.24 0.22 0.2 0.18 0.15 0.12 0.1 0.08 0.05 0.02 0 0    0.2  0.4  0.72 0.98 0.93 0.88 0.86 1.02 1.1
  0.24 0.22 0.2 0.18 0.15 0.12 0.1 0.08 0.05 0.02 0 0.04 0.33 0.62 0.98 1.24 1.27 1.3  1.3  1.36 1.36
range: [0, 0]
handles:
  - {point: [6, 0], range: [-1.5, 1.5]}
  - {point: [6, 2], range: [-1.5, 1.5]}
tee: {at: [1, 0.9], velocity: [3, 0]}
cup: {at: [17.6, 2.4]}
pads:
  - {kind: boost, at: [10, 2.1], radius: 0.74, direction: [1, 0]}
  - {kind: brake, at: [10, 0.7], radius: 0.6}
rails: true
time_limit: 15
solution:
  - {point: [6, 0], by: 0.58}
