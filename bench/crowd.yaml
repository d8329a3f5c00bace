# Eight walking blobs on open ground, for the frame's benchmark.
name: Paddock
tiles: [4, 3]
heights: |
  0.5 0.4 0.2 0.1 0
  0.5 0.4 0.2 0.1 0
  0.5 0.4 0.2 0.1 0
  0.5 0.4 0.2 0.1 0
rails: true
tee: {at: [1, 6], velocity: [3.4, 0]}
cup: {at: [14.5, 6]}
coins: [[4, 6], [8, 6], [12, 6]]
pads: [{kind: boost, at: [6, 10]}, {kind: jump, at: [11, 2]}]
blobs:
  - {kind: grazer, at: [5, 6]}
  - {kind: grazer, at: [2, 2], path: [[2, 4.5]]}
  - {kind: grazer, at: [6, 3], path: [[8, 1]]}
  - {kind: grazer, at: [14, 2], path: [[12, 4]]}
  - {kind: grazer, at: [3, 8], path: [[3, 11]]}
  - {kind: grazer, at: [14, 10], path: [[12, 8]]}
  - {kind: splitter, at: [8, 10], path: [[8, 8]]}
  - {kind: splitter, at: [10, 1], path: [[10, 4]]}
solution: []
