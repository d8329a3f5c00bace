# A pudding with a cherry on top. Its rim is round and upright where the ball meets it, so banks are true.
format: 1
name: Jelly
balls:
  - {at: [0, 0.42, 0], radius: 0.48}                       # dome
  - {at: [0, 0.8, 0], radius: 0.17}                        # cherry
  - {at: [0, 0.15, 0.28], radius: 0.32, weight: 0.4}        # rim
  - {at: [0.14, 0.15, 0.2425], radius: 0.32, weight: 0.4}
  - {at: [0.2425, 0.15, 0.14], radius: 0.32, weight: 0.4}
  - {at: [0.28, 0.15, 0], radius: 0.32, weight: 0.4}
  - {at: [0.2425, 0.15, -0.14], radius: 0.32, weight: 0.4}
  - {at: [0.14, 0.15, -0.2425], radius: 0.32, weight: 0.4}
  - {at: [0, 0.15, -0.28], radius: 0.32, weight: 0.4}
  - {at: [-0.14, 0.15, -0.2425], radius: 0.32, weight: 0.4}
  - {at: [-0.2425, 0.15, -0.14], radius: 0.32, weight: 0.4}
  - {at: [-0.28, 0.15, 0], radius: 0.32, weight: 0.4}
  - {at: [-0.2425, 0.15, 0.14], radius: 0.32, weight: 0.4}
  - {at: [-0.14, 0.15, 0.2425], radius: 0.32, weight: 0.4}
