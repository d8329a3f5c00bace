format: 1
last_name: "Zoë: 1"
normal:
  - {name: "Zoë: 1", score: 5200, wave: 3, game: "0000000000001234"}
slow:
  - {name: Slow, score: 700, wave: 1, game: "00000000000000fe"}
