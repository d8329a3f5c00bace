# Every key of format 1. Files in this folder are never edited: later releases must open them as they are.
format: 1
name: "Everything: once"
author: Terraputt
text: Through the grazer, and home.
lesson: popping
world: lagoon
budget: 30
par: 9
degree: 4
tile_size: 4
tiles: |
  XXXX
  .X..
heights: |
  0.1 0.05 0 -0.3 -0.7
  0.1 0.05 0 -0.3 -0.7
  0.1 0.05 0 -0.3 -0.7
range: [0, 0]
handles:
  - {point: [8, 2], range: [-2, 1]}
  - {from: [5, 6], to: [7, 8], range: [-0.5, 0.25]}
tee: {at: [1, 2], velocity: [2.9, 0]}
cup: {at: [13, 2]}
coins: [[10, 2]]
pads:
  - {kind: boost, at: [6, 7], radius: 0.4, direction: [0, -1]}
walls:
  - {from: [12, 0.5], to: [14, 0.5]}
rails: true
water: -1.5
blobs:
  - {kind: grazer, at: [8.4, 2]}
  - {kind: jelly, at: [5, 6], path: [[7, 6]], size: 0.8, speed: 0.5, shape: {balls: [{at: [0, 0.3, 0], radius: 0.7}]}}
physics: {gravity: 9.8, rolling_resistance: 0.031, bounce: 0.3}
time_limit: 20
solution:
  - {point: [8, 2], by: -0.85}
