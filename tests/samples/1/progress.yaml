format: 1
holes:
  - id: elsewhere/unknown
    stars: 3
    score: 2850
    spent: 8.5
    last:
      level: "0f3c95e319181975"
      moves:
        - {point: [8, 2], by: 0.12}
    best:
      level: "0f3c95e319181975"
      moves:
        - {point: [8, 2], by: -0.85}
