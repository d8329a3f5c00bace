# One of everything that format 2 can hold.
format: 2
name: Everything
tip: It is a sample, not a puzzle.
world: clockwork
budget: 100
degree: 3
tile_size: 3
tiles: [8, 5]
heights: |
  1.0 0.9 0.8 0.7 0.6 0.5 0.4 0.3 0.2
  1.0 0.9 0.8 0.7 0.6 0.5 0.4 0.3 0.2
  1.0 0.9 0.8 0.7 0.6 0.5 0.4 0.3 0.2
  1.0 0.9 0.8 0.7 0.6 0.5 0.4 0.3 0.2
  1.0 0.9 0.8 0.7 0.0 0.5 0.4 0.3 0.2
  1.0 0.9 0.8 0.7 0.6 0.5 0.4 0.3 0.2
tees:
  - {at: [2, 5], velocity: [4, 0]}
  - {at: [2, 8], velocity: [4, 0], delay: 1}
cups:
  - {at: [21, 5], ball: 1}
  - {at: [21, 9]}
beacons:
  - {at: [5, 5]}
  - {at: [7, 8], radius: 1, ball: 2}
  - {at: [18, 3], height: 1.2}
coins:
  - [4, 8]
pads:
  - {kind: boost, at: [6.5, 5], direction: [1, 0]}
surfaces:
  - {kind: sand, at: [19.5, 7], radius: 1.3}
  - {kind: ice, outline: [[4, 10], [8, 10], [8.5, 12.5], [5, 12.5]], smooth: true}
  - {kind: pond, at: [12, 12], radius: 1.8, level: 0.35}
pipes:
  - {from: [9, 5], to: [14, 2.5], velocity: [2, 2]}
switches:
  - {at: [9, 8], door: red, seconds: 2}
spinners:
  - {at: [16, 6], arms: 3, period: -4, phase: 0.25}
swells:
  - {point: [6, 3], by: 0.5, period: 3}
walls:
  - {path: [[20, 3.5], [22, 4.5], [22.3, 7], [22, 9.5], [20, 10.5]], smooth: true}
  - {from: [13.5, 7], to: [13.5, 8.5], slide: [0, 1.5], period: 4}
  - {from: [11, 7], to: [11, 9], door: red}
rails: true
outline: [[0.5, 7], [3, 2], [10, 0.7], [17, 1], [22.5, 3], [23.4, 8], [20, 13], [12, 14.5], [4, 13.5]]
blobs:
  - {kind: grazer, at: [16, 10], path: [[18, 10], [17, 12]], loop: true, guard: true, colour: "#e0a040"}
  - {kind: hunter, at: [19, 11.5], size: 1.4, speed: 0.5, hits: 3}
  - {kind: mole, at: [8, 2.5], path: [[12, 2.5]]}
scenery:
  - {kind: tree, at: [3, 11], size: 1.2, turn: 90}
  - {kind: gear, at: [4, 3]}
