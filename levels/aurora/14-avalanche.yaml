format: 2
name: Avalanche
author: Terraputt
text: Nine guards stand on ice as level as a table, with the sea all round.
tip: On ice the least slope moves a blob. Raise a hill behind each huddle, high enough to carry it over the bank, and balance each with a hill across the lane.
world: aurora
budget: 50
par: 21
degree: 3
tile_size: 3
tiles: [9, 5]
heights: |
  1.7    1.6    1.36   1.18   1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      0.98   0.96   0.54   0.2
  1.7    1.6    1.36   1.18   1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      0.98   0.96   0.54   0.2
  1.7    1.6    1.36   1.18   1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      0.98   0.96   0.54   0.2
  1.7    1.6    1.36   1.18   1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      0.98   0.96   0.54   0.2
  1.7    1.6    1.36   1.18   1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      0.98   0.96   0.54   0.2
  1.7    1.6    1.36   1.18   1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      0.98   0.96   0.54   0.2
  1.7    1.6    1.36   1.18   1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      0.98   0.96   0.54   0.2
  1.7    1.6    1.36   1.18   1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      0.98   0.96   0.54   0.2
  1.7    1.6    1.36   1.18   1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      0.98   0.96   0.54   0.2
  1.7    1.6    1.36   1.18   1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      0.98   0.96   0.54   0.2
  1.7    1.6    1.36   1.18   1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      0.98   0.96   0.54   0.2
  1.7    1.6    1.36   1.18   1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      0.98   0.96   0.54   0.2
  1.7    1.6    1.36   1.18   1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      0.98   0.96   0.54   0.2
  1.7    1.6    1.36   1.18   1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      0.98   0.96   0.54   0.2
  1.7    1.6    1.36   1.18   1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      0.98   0.96   0.54   0.2
  1.7    1.6    1.36   1.18   1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      1      0.98   0.96   0.54   0.2
range: [0, 0]
handles:
  - {point: [9, 6], range: [-0.8, 1.1]}
  - {point: [12, 6], range: [-0.8, 1.1]}
  - {point: [15, 6], range: [-0.8, 1.1]}
  - {point: [18, 6], range: [-0.8, 1.1]}
  - {point: [21, 6], range: [-0.8, 1.1]}
  - {point: [9, 9], range: [-0.8, 1.1]}
  - {point: [12, 9], range: [-0.8, 1.1]}
  - {point: [15, 9], range: [-0.8, 1.1]}
  - {point: [18, 9], range: [-0.8, 1.1]}
  - {point: [21, 9], range: [-0.8, 1.1]}
water: -0.2
outline: [[0.3, 7.5], [2, 4.6], [5.6, 2.6], [9.4, 2.4], [12.6, 4], [17, 2.6], [21, 2.2], [24.4, 4.4],
  [26.7, 7.5], [24.4, 10.6], [20, 11.6], [15, 12.8], [11, 12.4], [6, 11.4], [2, 10.2]]
surfaces:
  - {kind: ice, outline: [[4, 7.5], [4, 4.8], [6, 3.2], [9.4, 3], [12.6, 4.5], [17, 3.2], [20.8, 2.8], [22.8, 4.2], [23.4, 7.5], [22.6, 10.2], [19.8, 11], [15, 12.1], [11, 11.8], [5, 10.4]], smooth: true}
  - {kind: sand, at: [25.2, 7.5], radius: 1.2}
tee: {at: [1.2, 7.5], velocity: [3.5, 0]}
cup: {at: [25.6, 7.5]}
walls:
  - {path: [[22.2, 5.5], [24.7, 6.94], [25.6, 7.08], [26.02, 7.5], [25.6, 7.92], [24.7, 8.06], [22.2, 9.5]], smooth: true}
blobs:
  - {kind: grazer, at: [8.3, 4.9], size: 0.65, guard: true}
  - {kind: grazer, at: [9, 4.4], size: 0.65, guard: true}
  - {kind: grazer, at: [9.6, 4.9], size: 0.65, guard: true}
  - {kind: grazer, at: [14.3, 10.2], size: 0.65, guard: true}
  - {kind: grazer, at: [15, 10.7], size: 0.65, guard: true}
  - {kind: grazer, at: [15.7, 10.2], size: 0.65, guard: true}
  - {kind: grazer, at: [20.3, 4.9], size: 0.65, guard: true}
  - {kind: grazer, at: [21, 4.4], size: 0.65, guard: true}
  - {kind: grazer, at: [21.7, 4.9], size: 0.65, guard: true}
coins: [[11, 7.6]]
time_limit: 12
scenery:
  - {kind: pine, at: [18.1, 2.9], size: 1.3, turn: 0}
  - {kind: crystal, at: [11.7, 4.6], size: 1.2, turn: 30}
  - {kind: rock, at: [17, 3.7], size: 0.8, turn: 120}
  - {kind: lamp, at: [20.5, 3], size: 0.8, turn: 150}
  - {kind: pine, at: [14.2, 5], size: 1.2, turn: 260}
  - {kind: crystal, at: [6.9, 3.1], size: 1.2, turn: 0}
  - {kind: rock, at: [3.5, 4.3], size: 1.4, turn: 240}
  - {kind: lamp, at: [4.5, 9.7], size: 1.2, turn: 290}
  - {kind: pine, at: [22.1, 10.6], size: 1.3, turn: 320}
  - {kind: crystal, at: [23.8, 5.4], size: 1.1, turn: 180}
  - {kind: rock, at: [18.4, 10.7], size: 0.8, turn: 0}
  - {kind: lamp, at: [19.1, 3.1], size: 0.9, turn: 180}
solution:
  - {point: [9, 6], by: 0.49}
  - {point: [9, 9], by: 0.25}
  - {point: [15, 9], by: 0.69}
  - {point: [21, 6], by: 0.55}
