format: 1
name: Sleepy Acre
world: aurora
budget: 34
par: 16
tiles: |
  ...XX
  .XXXX
  XXXXX
heights: |
  1.08  0.68  0.4   0.16  0.12  -0.08
  1.08  0.68  0.32  0.2   0.08  0
  1.08  0.68  0.36  0.28  0     0.04
  1.08  0.68  0.4   0.2   -0.04 -0.12
range: [0, 0]
handles:
  - {point: [14, 7], range: [-1.5, 1.5]}
  - {point: [8, 10], range: [-1.5, 1.5]}
  - {point: [15, 10], range: [-1.5, 1.5]}
  - {point: [8, 12], range: [-1.5, 1.5]}
tee: {at: [1, 10], velocity: [2.5, 0]}
cup: {at: [13.6, 8.1]}
coins:
  - [12.1, 9.2]
  - [10.4, 11.1]
rails: true
blobs:
  - {kind: grazer, at: [6.6, 11]}
time_limit: 20
solution:
  - {point: [8, 10], by: 0.1}
  - {point: [8, 12], by: 1.44}
