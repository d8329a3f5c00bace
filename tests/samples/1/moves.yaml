format: 1
moves:
  - {point: [8, 2], by: -1}
