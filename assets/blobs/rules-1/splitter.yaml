# Twins joined at the hip, already halfway to parting.
format: 1
name: Splitter
balls:
  - {at: [0.27, 0.43, 0], radius: 0.39, weight: 1.2}     # the twins
  - {at: [-0.27, 0.43, 0], radius: 0.39, weight: 1.2}
  - {at: [0, 0.21, 0], radius: 0.3}                      # the hip that they share
  - {at: [0.34, 0.74, -0.06], radius: 0.13}              # a sprout each
  - {at: [-0.34, 0.74, -0.06], radius: 0.13}
  - {at: [0.39, 0.86, -0.07], radius: 0.15}
  - {at: [-0.39, 0.86, -0.07], radius: 0.15}
  - {at: [0.3, 0.09, 0.17], radius: 0.17, weight: 1.2}   # legs
  - {at: [-0.3, 0.09, 0.17], radius: 0.17, weight: 1.2}
  - {at: [0.3, 0.09, -0.17], radius: 0.17, weight: 1.2}
  - {at: [-0.3, 0.09, -0.17], radius: 0.17, weight: 1.2}
