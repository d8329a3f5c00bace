# Head and shoulders out of its mound, with a long snout and two wide paws.
format: 1
name: Mole
balls:
  - {at: [0, 0.08, -0.04], radius: 0.5}                  # shoulders
  - {at: [0, 0.32, 0.04], radius: 0.4}                   # head
  - {at: [0, 0.33, 0.27], radius: 0.2}                   # snout
  - {at: [0, 0.37, 0.4], radius: 0.12, weight: 1.3}      # nose
  - {at: [0.3, 0.09, 0.2], radius: 0.2, weight: 1.2}     # paws
  - {at: [-0.3, 0.09, 0.2], radius: 0.2, weight: 1.2}
  - {at: [0.38, 0.07, 0.32], radius: 0.13}               # claws
  - {at: [-0.38, 0.07, 0.32], radius: 0.13}
