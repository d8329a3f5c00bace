# Two balls that roll for 15 s among 8 blobs and 4 machines: the load that the preview must carry in one frame.
format: 2
name: Busy preview
tiles: [5, 4]
rails: true
time_limit: 15
physics: {rolling_resistance: 0.003}
tees:
  - {at: [1, 3], velocity: [5, 1]}
  - {at: [1, 13], velocity: [5, -1.5]}
cup: {at: [19, 1]}
beacons: [{at: [10, 8]}, {at: [1, 8]}]
blobs:
  - {kind: grazer, size: 0.3, at: [4, 6], path: [[4, 10]]}
  - {kind: grazer, size: 0.3, at: [8, 1], path: [[8, 5]]}
  - {kind: grazer, size: 0.3, at: [12, 15], path: [[12, 11]]}
  - {kind: grazer, size: 0.3, at: [16, 6], path: [[16, 10]]}
  - {kind: jelly, at: [10, 2]}
  - {kind: jelly, at: [10, 14]}
  - {kind: hunter, size: 0.3, at: [18, 14]}
  - {kind: hunter, size: 0.3, at: [18, 3]}
spinners:
  - {at: [7, 8], period: 4}
  - {at: [14, 8], period: -3}
walls:
  - {from: [11, 3], to: [11, 5], slide: [0, 3], period: 4}
  - {from: [15, 12], to: [17, 12], slide: [-3, 0], period: 5}
