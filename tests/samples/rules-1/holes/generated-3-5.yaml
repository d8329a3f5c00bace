format: 1
name: Hollow Ledge
world: meadow
budget: 56
par: 27
tiles: |
  ..XXX..
  .XXXXXX
  XXXXXXX
  ......X
heights: |
  1.24  0.92  0.84  0.44  0     0.2   -0.16 0.04
  1.24  0.92  0.76  0.64  0.4   -0.04 0.04  0.2
  1.24  0.92  0.56  0.64  0.44  0     -0.2  0.16
  1.24  0.92  0.56  0.16  0.32  0.08  -0.12 0.08
  1.24  0.92  0.72  0.24  0.08  0     0.24  -0.16
range: [0, 0]
handles:
  - {point: [22, 7], range: [-1.5, 1.5]}
  - {point: [20, 8], range: [-1.5, 1.5]}
  - {point: [20, 10], range: [-1.5, 1.5]}
  - {point: [11, 11], range: [-1.5, 1.5]}
  - {point: [19, 11], range: [-1.5, 1.5]}
  - {point: [23, 11], range: [-1.5, 1.5]}
  - {point: [27, 11], range: [-1.5, 1.5]}
  - {point: [18, 12], range: [-1.5, 1.5]}
tee: {at: [1, 10], velocity: [3, 0]}
cup: {at: [25, 7.1]}
rails: true
blobs:
  - {kind: splitter, at: [26.9, 9.6]}
  - {kind: grazer, at: [10.7, 9], path: [[10.7, 7]]}
  - {kind: bomber, at: [8.6, 8]}
  - {kind: bomber, at: [21.3, 9.4]}
  - {kind: splitter, at: [24.8, 10.2]}
time_limit: 20
solution:
  - {point: [11, 11], by: 1.03}
  - {point: [23, 11], by: 0.46}
  - {point: [18, 12], by: -1.14}
