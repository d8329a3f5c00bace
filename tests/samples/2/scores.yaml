format: 2
last_name: Zoë
normal:
  - {name: Ann, score: 5200, wave: 3, game: "0000000000001234"}
slow:
others:
  - {table: arcade-2-slow, name: Zoë, score: 700, wave: 1, game: "00000000000000fe"}
  - {table: endless, name: Zoë, score: 9100, wave: 6, game: "0000000000000007"}
