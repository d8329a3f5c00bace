format: 1
name: Wobbly Bend
world: lagoon
budget: 34
par: 16
tiles: |
  ..XX..
  .XXXXX
  XXXXXX
  ....XX
heights: |
  1.32  0.92  0.44  0.4   0.2   0.2   -0.12
  1.32  0.92  0.72  0.2   0     0.16  -0.16
  1.32  0.92  0.68  0.48  0.12  -0.08 0.08
  1.32  0.92  0.56  0.48  0.2   -0.08 0.16
  1.32  0.92  0.64  0.36  0.12  0     -0.12
range: [0, 0]
handles:
  - {from: [21, 7], to: [23, 7], range: [-1.5, 1.5]}
  - {point: [19, 10], range: [-1.5, 1.5]}
  - {point: [18, 8], range: [-1.5, 1.5]}
  - {point: [15, 10], range: [-1.5, 1.5]}
tee: {at: [1, 10], velocity: [2.5, 0]}
cup: {at: [19.7, 12.7]}
rails: true
blobs:
  - {kind: grazer, at: [22.3, 12.6], path: [[22.3, 14.6]]}
  - {kind: grazer, at: [17.5, 11.1], path: [[17.5, 13.1]]}
  - {kind: grazer, at: [18, 9], path: [[18, 7]]}
time_limit: 20
solution:
  - {point: [18, 8], by: 1.47}
