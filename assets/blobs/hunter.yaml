format: 1
name: Hunter
balls:
  - {at: [0, 0.38, 0], radius: 0.72}
