format: 1
name: Grazer
balls:
  - {at: [0, 0.38, 0], radius: 0.72}
