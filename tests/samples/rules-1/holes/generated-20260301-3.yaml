format: 1
name: Crooked Terrace
world: lagoon
budget: 22
par: 10
tiles: |
  ..XX..
  .XXXXX
  XXXXXX
  ....XX
heights: |
  1     0.68  0.32  0.32  0.08  -0.08 0.08
  1     0.68  0.52  0.12  0.12  0.08  -0.16
  1     0.68  0.6   0.16  0.16  0.16  0.08
  1     0.68  0.32  0.24  -0.04 -0.12 0.04
  1     0.68  0.48  0.28  0.2   0     0.16
range: [0, 0]
handles:
  - {point: [10, 8], range: [-1.5, 1.5]}
  - {point: [3, 10], range: [-1.5, 1.5]}
  - {point: [20, 10], range: [-1.5, 1.5]}
  - {point: [22, 12], range: [-1.5, 1.5]}
  - {point: [20, 14], range: [-1.5, 1.5]}
  - {point: [19, 15], range: [-1.5, 1.5]}
tee: {at: [1, 10], velocity: [2.5, 0]}
cup: {at: [22.4, 9.3]}
coins:
  - [21.3, 11]
rails: true
blobs:
  - {kind: jelly, at: [18.1, 13.4]}
  - {kind: grazer, at: [19, 11.2], path: [[19, 13.2]]}
  - {kind: jelly, at: [6.5, 8.2]}
time_limit: 20
solution:
  - {point: [10, 8], by: -0.02}
  - {point: [20, 10], by: -0.92}
