format: 1
holes:
  - id: aurora/bait
    stars: 3
    score: 2370
    spent: 12.3
    last:
      level: "e58df1402472b6ff"
      moves:
        - {point: [6, 4], by: 1.23}
    best:
      level: "e58df1402472b6ff"
      moves:
        - {point: [6, 4], by: 1.23}
  - id: aurora/fence
    stars: 3
    score: 1220
    spent: 7.8
    last:
      level: "25211cc58a591cb3"
      moves:
        - {point: [8, 3], by: -0.39}
        - {point: [16, 15], by: 0.39}
    best:
      level: "25211cc58a591cb3"
      moves:
        - {point: [8, 3], by: -0.39}
        - {point: [16, 15], by: 0.39}
  - id: aurora/gauntlet
    stars: 3
    score: 850
    spent: 6.5
    last:
      level: "b5d3171258ba6b14"
      moves:
        - {point: [12, 6], by: -0.26}
        - {point: [16, 6], by: -0.24}
        - {point: [20, 6], by: -0.15}
    best:
      level: "b5d3171258ba6b14"
      moves:
        - {point: [12, 6], by: -0.26}
        - {point: [16, 6], by: -0.24}
        - {point: [20, 6], by: -0.15}
  - id: aurora/giant-slayer
    stars: 3
    score: 1320
    spent: 8.8
    last:
      level: "232f3d648572a923"
      moves:
        - {point: [8, 4], by: -0.88}
    best:
      level: "232f3d648572a923"
      moves:
        - {point: [8, 4], by: -0.88}
  - id: aurora/last-light
    stars: 3
    score: 2530
    spent: 12.7
    last:
      level: "2439d0dbade36826"
      moves:
        - {point: [8, 2], by: -1.27}
    best:
      level: "2439d0dbade36826"
      moves:
        - {point: [8, 2], by: -1.27}
  - id: aurora/moon-hop
    stars: 3
    score: 1490
    spent: 10.1
    last:
      level: "10c57b5915e84d5d"
      moves:
        - {point: [7, 2], by: -1.01}
    best:
      level: "10c57b5915e84d5d"
      moves:
        - {point: [7, 2], by: -1.01}
  - id: aurora/overboard
    stars: 3
    score: 1570
    spent: 11.3
    last:
      level: "2d81e00bfbafd5b2"
      moves:
        - {point: [9, 8], by: 1.13}
    best:
      level: "2d81e00bfbafd5b2"
      moves:
        - {point: [9, 8], by: 1.13}
  - id: aurora/pincer
    stars: 3
    score: 1680
    spent: 13.2
    last:
      level: "6c61c3ecee2e8d66"
      moves:
        - {point: [8, 6], by: -0.73}
        - {point: [12, 6], by: -0.59}
    best:
      level: "6c61c3ecee2e8d66"
      moves:
        - {point: [8, 6], by: -0.73}
        - {point: [12, 6], by: -0.59}
  - id: aurora/trapdoor
    stars: 3
    score: 1870
    spent: 13.3
    last:
      level: "67a1b4dcc31519be"
      moves:
        - {point: [10, 4], by: -1.33}
    best:
      level: "67a1b4dcc31519be"
      moves:
        - {point: [10, 4], by: -1.33}
  - id: daily/2026-03-01
    stars: 3
    score: 1080
    spent: 4.2
    last:
      level: "429b8caa0aeabedf"
      moves:
        - {point: [6, 1], by: 0.42}
    best:
      level: "429b8caa0aeabedf"
      moves:
        - {point: [6, 1], by: 0.42}
  - id: ember/caldera
    stars: 3
    score: 2100
    spent: 19
    last:
      level: "7f6177b0fefea8f0"
      moves:
        - {point: [4, 3], by: 1.02}
        - {point: [8, 3], by: -0.46}
        - {point: [7, 4], by: 0.42}
    best:
      level: "7f6177b0fefea8f0"
      moves:
        - {point: [4, 3], by: 1.02}
        - {point: [8, 3], by: -0.46}
        - {point: [7, 4], by: 0.42}
  - id: ember/dig-here
    stars: 3
    score: 1510
    spent: 6.9
    last:
      level: "43aea14ef5fc520a"
      moves:
        - {point: [4, 1], by: 0.69}
    best:
      level: "43aea14ef5fc520a"
      moves:
        - {point: [4, 1], by: 0.69}
  - id: ember/eruption
    stars: 3
    score: 10460
    spent: 7.4
    last:
      level: "a6db484b9d5a6752"
      moves:
        - {point: [12, 7], by: 0.17}
        - {point: [8, 8], by: 0.57}
    best:
      level: "a6db484b9d5a6752"
      moves:
        - {point: [12, 7], by: 0.17}
        - {point: [8, 8], by: 0.57}
  - id: ember/kick-start
    stars: 3
    score: 1350
    spent: 8.5
    last:
      level: "d9d22dab72e18e39"
      moves:
        - {point: [6, 10], by: 0.85}
    best:
      level: "d9d22dab72e18e39"
      moves:
        - {point: [6, 10], by: 0.85}
  - id: ember/leapfrog
    stars: 3
    score: 1190
    spent: 8.1
    last:
      level: "a153955bc39e316e"
      moves:
        - {point: [4, 0], by: 0.47}
        - {point: [8, 2], by: -0.34}
    best:
      level: "a153955bc39e316e"
      moves:
        - {point: [4, 0], by: 0.47}
        - {point: [8, 2], by: -0.34}
  - id: ember/minefield
    stars: 3
    score: 2340
    spent: 11.6
    last:
      level: "e0bb2fdb783472a7"
      moves:
        - {point: [2, 1], by: -0.62}
        - {point: [12, 1], by: 0.54}
    best:
      level: "e0bb2fdb783472a7"
      moves:
        - {point: [2, 1], by: -0.62}
        - {point: [12, 1], by: 0.54}
  - id: ember/powder-trail
    stars: 3
    score: 5440
    spent: 7.6
    last:
      level: "768011f32228bae2"
      moves:
        - {point: [4, 1], by: 0.76}
    best:
      level: "768011f32228bae2"
      moves:
        - {point: [4, 1], by: 0.76}
  - id: ember/short-fuse
    stars: 3
    score: 1580
    spent: 5.2
    last:
      level: "d435e3d3772f1a88"
      moves:
        - {point: [4, 0], by: 0.52}
    best:
      level: "d435e3d3772f1a88"
      moves:
        - {point: [4, 0], by: 0.52}
  - id: ember/two-for-one
    stars: 3
    score: 1440
    spent: 7.6
    last:
      level: "4a3fa1d260a2522f"
      moves:
        - {point: [8, 2], by: -0.76}
    best:
      level: "4a3fa1d260a2522f"
      moves:
        - {point: [8, 2], by: -0.76}
  - id: endless/7
    stars: 3
    score: 1440
    spent: 5.6
    last:
      level: "517c8e9332307b90"
      moves:
        - {point: [6, 4], by: 0.56}
    best:
      level: "517c8e9332307b90"
      moves:
        - {point: [6, 4], by: 0.56}
  - id: lagoon/atoll
    stars: 3
    score: 1320
    spent: 6.8
    last:
      level: "14f1a28c6b0cf1af"
      moves:
        - {point: [8, 1], by: 0.29}
        - {point: [11, 4], by: 0.39}
    best:
      level: "14f1a28c6b0cf1af"
      moves:
        - {point: [8, 1], by: 0.29}
        - {point: [11, 4], by: 0.39}
  - id: lagoon/bank-shot
    stars: 3
    score: 1320
    spent: 6.8
    last:
      level: "6fb0c31847e024a3"
      moves:
        - {point: [6, 4], by: 0.68}
    best:
      level: "6fb0c31847e024a3"
      moves:
        - {point: [6, 4], by: 0.68}
  - id: lagoon/causeway
    stars: 3
    score: 2240
    spent: 12.6
    last:
      level: "4f3d806ff6f2d382"
      moves:
        - {point: [8, 2], by: 0.54}
        - {point: [16, 2], by: 0.72}
    best:
      level: "4f3d806ff6f2d382"
      moves:
        - {point: [8, 2], by: 0.54}
        - {point: [16, 2], by: 0.72}
  - id: lagoon/drifters
    stars: 3
    score: 1540
    spent: 9.6
    last:
      level: "248de52803168539"
      moves:
        - {point: [8, 2], by: 0.96}
    best:
      level: "248de52803168539"
      moves:
        - {point: [8, 2], by: 0.96}
  - id: lagoon/high-tide
    stars: 3
    score: 2410
    spent: 17.9
    last:
      level: "58a4d117f5b0ae35"
      moves:
        - {point: [10, 8], by: -1.79}
    best:
      level: "58a4d117f5b0ae35"
      moves:
        - {point: [10, 8], by: -1.79}
  - id: lagoon/mind-the-gap
    stars: 3
    score: 1280
    spent: 7.2
    last:
      level: "cc4a47e1effae807"
      moves:
        - {point: [11, 2], by: -0.72}
    best:
      level: "cc4a47e1effae807"
      moves:
        - {point: [11, 2], by: -0.72}
  - id: lagoon/stepping-stones
    stars: 3
    score: 1180
    spent: 8.2
    last:
      level: "2fa368d581390e46"
      moves:
        - {point: [2, 0], by: 0.77}
        - {point: [2, 2], by: -0.05}
    best:
      level: "2fa368d581390e46"
      moves:
        - {point: [2, 0], by: 0.77}
        - {point: [2, 2], by: -0.05}
  - id: lagoon/twin-tides
    stars: 3
    score: 1430
    spent: 5.7
    last:
      level: "da7fb3808104898c"
      moves:
        - {point: [8, 3], by: -0.46}
        - {point: [2, 6], by: -0.11}
    best:
      level: "da7fb3808104898c"
      moves:
        - {point: [8, 3], by: -0.46}
        - {point: [2, 6], by: -0.11}
  - id: lagoon/whirlpool
    stars: 3
    score: 2260
    spent: 12.4
    last:
      level: "9e51266a34519312"
      moves:
        - {point: [8, 8], by: 0.72}
        - {point: [8, 10], by: 0.52}
    best:
      level: "9e51266a34519312"
      moves:
        - {point: [8, 8], by: 0.72}
        - {point: [8, 10], by: 0.52}
  - id: meadow/boomerang
    stars: 3
    score: 1080
    spent: 9.2
    last:
      level: "20e70ef4a1ae1e53"
      moves:
        - {point: [8, 0], by: 0.92}
    best:
      level: "20e70ef4a1ae1e53"
      moves:
        - {point: [8, 0], by: 0.92}
  - id: meadow/dogleg
    stars: 3
    score: 1690
    spent: 8.1
    last:
      level: "7f2d7fcecc133906"
      moves:
        - {point: [12, 4], by: 0.81}
    best:
      level: "7f2d7fcecc133906"
      moves:
        - {point: [12, 4], by: 0.81}
  - id: meadow/gatekeeper
    stars: 3
    score: 2020
    spent: 11.8
    last:
      level: "ec3e42b336ce6d8d"
      moves:
        - {point: [12, 1], by: 0.56}
        - {point: [8, 2], by: -0.62}
    best:
      level: "ec3e42b336ce6d8d"
      moves:
        - {point: [12, 1], by: 0.56}
        - {point: [8, 2], by: -0.62}
  - id: meadow/over-the-hedge
    stars: 3
    score: 2080
    spent: 14.2
    last:
      level: "c62c4a13ea9df70c"
      moves:
        - {point: [7, 2], by: -1.42}
    best:
      level: "c62c4a13ea9df70c"
      moves:
        - {point: [7, 2], by: -1.42}
  - id: meadow/sheep-crossing
    stars: 3
    score: 1910
    spent: 10.9
    last:
      level: "8b35d3e0d8eb1846"
      moves:
        - {point: [8, 6], by: 1.09}
    best:
      level: "8b35d3e0d8eb1846"
      moves:
        - {point: [8, 6], by: 1.09}
  - id: meadow/skittles
    stars: 3
    score: 3830
    spent: 13.7
    last:
      level: "e7b44422e361a427"
      moves:
        - {point: [8, 4], by: -0.19}
        - {point: [12, 4], by: -0.38}
        - {point: [16, 4], by: -0.56}
        - {point: [20, 4], by: -0.24}
    best:
      level: "e7b44422e361a427"
      moves:
        - {point: [8, 4], by: -0.19}
        - {point: [12, 4], by: -0.38}
        - {point: [16, 4], by: -0.56}
        - {point: [20, 4], by: -0.24}
  - id: meadow/slalom
    stars: 3
    score: 1240
    spent: 7.6
    last:
      level: "1efdce07e49bf6fe"
      moves:
        - {point: [3, 0], by: 0.46}
        - {point: [12, 0], by: 0.07}
        - {point: [8, 4], by: 0.23}
    best:
      level: "1efdce07e49bf6fe"
      moves:
        - {point: [3, 0], by: 0.46}
        - {point: [12, 0], by: 0.07}
        - {point: [8, 4], by: 0.23}
  - id: meadow/toll-road
    stars: 3
    score: 30
    spent: 10.7
    last:
      level: "e1c5decd491f6b97"
      moves:
        - {point: [8, 7], by: -1.07}
    best:
      level: "e1c5decd491f6b97"
      moves:
        - {point: [8, 7], by: -1.07}
  - id: meadow/whoa-there
    stars: 3
    score: 1870
    spent: 13.3
    last:
      level: "26454d6f485b2b95"
      moves:
        - {point: [12, 2], by: 1.33}
    best:
      level: "26454d6f485b2b95"
      moves:
        - {point: [12, 2], by: 1.33}
  - id: tutorial/four-corners
    stars: 3
    score: 1410
    spent: 10.9
    last:
      level: "091f0dd3143d3c5a"
      moves:
        - {point: [8, 4], by: -1.09}
    best:
      level: "091f0dd3143d3c5a"
      moves:
        - {point: [8, 4], by: -1.09}
  - id: tutorial/hills-and-hollows
    stars: 3
    score: 1440
    spent: 5.6
    last:
      level: "517c8e9332307b90"
      moves:
        - {point: [6, 4], by: 0.56}
    best:
      level: "517c8e9332307b90"
      moves:
        - {point: [6, 4], by: 0.56}
  - id: tutorial/hunters
    stars: 3
    score: 980
    spent: 5.2
    last:
      level: "7412fff062748c24"
      moves:
        - {point: [8, 3], by: -0.52}
    best:
      level: "7412fff062748c24"
      moves:
        - {point: [8, 3], by: -0.52}
  - id: tutorial/overdraft
    stars: 3
    score: 700
    spent: 6
    last:
      level: "46f21bbdb7f79e73"
      moves:
        - {point: [6, 0], by: 0.6}
    best:
      level: "46f21bbdb7f79e73"
      moves:
        - {point: [6, 0], by: 0.6}
  - id: tutorial/pads
    stars: 3
    score: 920
    spent: 5.8
    last:
      level: "e5d58ab8a17d30c9"
      moves:
        - {point: [6, 0], by: 0.58}
    best:
      level: "e5d58ab8a17d30c9"
      moves:
        - {point: [6, 0], by: 0.58}
  - id: tutorial/pop
    stars: 3
    score: 1460
    spent: 7.4
    last:
      level: "a79040ab68517d00"
      moves:
        - {point: [8, 2], by: -0.74}
    best:
      level: "a79040ab68517d00"
      moves:
        - {point: [8, 2], by: -0.74}
  - id: tutorial/seams
    stars: 3
    score: 920
    spent: 5.8
    last:
      level: "3270e9b8f7637f38"
      moves:
        - {point: [8, 2], by: -0.58}
    best:
      level: "3270e9b8f7637f38"
      moves:
        - {point: [8, 2], by: -0.58}
  - id: tutorial/see-saw
    stars: 3
    score: 720
    spent: 2.8
    last:
      level: "2ecd62ba59ae5255"
      moves:
        - {point: [3, 2], by: 0.28}
    best:
      level: "2ecd62ba59ae5255"
      moves:
        - {point: [3, 2], by: 0.28}
  - id: tutorial/the-ground-moves
    stars: 3
    score: 1080
    spent: 4.2
    last:
      level: "429b8caa0aeabedf"
      moves:
        - {point: [6, 1], by: 0.42}
    best:
      level: "429b8caa0aeabedf"
      moves:
        - {point: [6, 1], by: 0.42}
  - id: tutorial/the-net
    stars: 3
    score: 1080
    spent: 9.2
    last:
      level: "f685ea4b86cca50f"
      moves:
        - {point: [7, 4], by: 0.92}
    best:
      level: "f685ea4b86cca50f"
      moves:
        - {point: [7, 4], by: 0.92}
