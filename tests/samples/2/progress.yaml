format: 2
holes:
  - id: course/meadow
    stars: 0
    score: 0
    spent: 0
    total: 21400
  - id: "file:/home/zoe/old.yaml"
    stars: 2
    score: 1900
    spent: 11
    medals: [all_coins, no_hints]
    tier: 2
    hinted: true
    tries: 4
    time: 21.25
    file: "/home/zoe/new.yaml"
    level: "0f3c95e319181975"
flags:
  - name: opened/lagoon
endless_seed: "00000000000004d2"
endless_holes_won: 3
endless_budget: 48.5
endless_total: 4700
