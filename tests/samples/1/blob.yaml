format: 1
name: Dimple
threshold: 0.3
balls:
  - {at: [0, 0.4, 0], radius: 0.7}
  - {at: [0, 0.5, 0.4], radius: 0.3, weight: -0.8}
