# All jaws and horns, with a pointed tail.
format: 1
name: Hunter
balls:
  - {at: [0, 0.4, 0.08], radius: 0.58}                   # head and torso in one
  - {at: [0, 0.27, -0.27], radius: 0.32}                 # rump
  - {at: [0.29, 0.69, 0.03], radius: 0.18}               # horns
  - {at: [-0.29, 0.69, 0.03], radius: 0.18}
  - {at: [0.38, 0.82, 0.03], radius: 0.14}
  - {at: [-0.38, 0.82, 0.03], radius: 0.14}
  - {at: [0.38, 0.94, 0.05], radius: 0.105}
  - {at: [-0.38, 0.94, 0.05], radius: 0.105}
  - {at: [0.31, 0.1, 0.22], radius: 0.19, weight: 1.2}   # legs
  - {at: [-0.31, 0.1, 0.22], radius: 0.19, weight: 1.2}
  - {at: [0.25, 0.09, -0.27], radius: 0.17, weight: 1.2}
  - {at: [-0.25, 0.09, -0.27], radius: 0.17, weight: 1.2}
  - {at: [0, 0.38, -0.49], radius: 0.16}                 # tail
  - {at: [0, 0.51, -0.56], radius: 0.12}
