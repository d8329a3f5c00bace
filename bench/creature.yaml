# Twelve balls, for the mesher's benchmark.
name: Strider
balls:
  - {at: [0, 0.6, 0], radius: 0.62}
  - {at: [0, 0.62, -0.36], radius: 0.5}
  - {at: [0, 0.92, 0.36], radius: 0.44}
  - {at: [0, 0.86, 0.64], radius: 0.26}
  - {at: [0.2, 1.22, 0.32], radius: 0.22}
  - {at: [-0.2, 1.22, 0.32], radius: 0.22}
  - {at: [0.32, 0.2, 0.22], radius: 0.34}
  - {at: [-0.32, 0.2, 0.22], radius: 0.34}
  - {at: [0.32, 0.2, -0.38], radius: 0.34}
  - {at: [-0.32, 0.2, -0.38], radius: 0.34}
  - {at: [0, 0.84, -0.72], radius: 0.26}
  - {at: [0, 0.8, 0.78], radius: 0.16, weight: -0.8}
