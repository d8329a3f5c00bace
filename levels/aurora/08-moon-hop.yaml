format: 1
name: Moon hop
author: Terraputt
text: Gravity is thin up here. A small ramp makes a long flight.
world: aurora
budget: 25
par: 11
tiles: |
  XX.XX
heights: |
  2.3  2.08 1.56 0.94 0.57 0.2  0.2  0.2  0.2  0.2  0.08  -0.18 -0.24 -0.3  -0.3  -0.04 0.2   0.44 0.7  0.96 1.2
  2.16 1.94 1.42 0.78 0.41 0.04 0.04 0.04 0.04 0.04 -0.08 -0.32 -0.38 -0.44 -0.44 -0.26 -0.12 0.02 0.5  0.8  1.04
  2.1  1.88 1.36 0.74 0.37 0    0    0    0    0    -0.12 -0.38 -0.44 -0.5  -0.5  -0.4  -0.3  -0.2 0.36 0.76 1
  2.16 1.94 1.42 0.78 0.41 0.04 0.04 0.04 0.04 0.04 -0.08 -0.32 -0.38 -0.44 -0.44 -0.26 -0.12 0.02 0.5  0.8  1.04
  2.3  2.08 1.56 0.94 0.57 0.2  0.2  0.2  0.2  0.2  0.08  -0.18 -0.24 -0.3  -0.3  -0.04 0.2   0.44 0.7  0.96 1.2
range: [0, 0]
handles:
  - {point: [7, 2], range: [-2.5, 2.5]}
  - {point: [8, 2], range: [-2.5, 2.5]}
  - {point: [6, 2], range: [-2.5, 2.5]}
  - {point: [4, 2], range: [-2.5, 2.5]}
tee: {at: [0.8, 2], velocity: [3, 0]}
cup: {at: [16.5, 2]}
pads:
  - {kind: brake, at: [14, 2], radius: 1}
blobs:
  - {kind: hunter, at: [19.2, 0.7], size: 0.8, speed: 0.4}
physics: {gravity: 3.2, bounce: 0.25}
time_limit: 25
solution:
  - {point: [6, 2], by: 0.01}
  - {point: [7, 2], by: -0.89}
  - {point: [8, 2], by: 0.1}
