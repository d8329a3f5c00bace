# A round bomb on two flat feet. Its highest ball is the tip of its fuse.
format: 1
name: Bomber
balls:
  - {at: [0, 0.46, 0], radius: 0.68}                     # shell
  - {at: [0, 0.88, -0.05], radius: 0.21}                 # collar
  - {at: [0, 1.03, -0.08], radius: 0.115}                # fuse
  - {at: [0, 1.12, -0.13], radius: 0.11}
  - {at: [0, 1.17, -0.22], radius: 0.11}
  - {at: [0.25, 0.08, 0.08], radius: 0.16, weight: 1.2}  # heels
  - {at: [-0.25, 0.08, 0.08], radius: 0.16, weight: 1.2}
  - {at: [0.31, 0.08, 0.23], radius: 0.16, weight: 1.2}  # toes
  - {at: [-0.31, 0.08, 0.23], radius: 0.16, weight: 1.2}
