format: 1
name: Jelly
balls:
  - {at: [0, 0.38, 0], radius: 0.72}
