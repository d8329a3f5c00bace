# A mild four-legged browser with a long neck and floppy ears.
format: 1
name: Grazer
balls:
  - {at: [0, 0.36, -0.08], radius: 0.5}                 # torso
  - {at: [0, 0.56, 0.17], radius: 0.24}                 # neck
  - {at: [0, 0.8, 0.25], radius: 0.34}                  # head
  - {at: [0, 0.74, 0.42], radius: 0.21}                 # muzzle
  - {at: [0.25, 0.84, 0.18], radius: 0.15}              # ears
  - {at: [-0.25, 0.84, 0.18], radius: 0.15}
  - {at: [0.35, 0.77, 0.17], radius: 0.15}
  - {at: [-0.35, 0.77, 0.17], radius: 0.15}
  - {at: [0.26, 0.11, 0.15], radius: 0.2, weight: 1.2}  # legs
  - {at: [-0.26, 0.11, 0.15], radius: 0.2, weight: 1.2}
  - {at: [0.26, 0.11, -0.29], radius: 0.2, weight: 1.2}
  - {at: [-0.26, 0.11, -0.29], radius: 0.2, weight: 1.2}
  - {at: [0, 0.5, -0.46], radius: 0.16}                 # tail
