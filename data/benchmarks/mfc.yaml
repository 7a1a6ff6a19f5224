mfc-flow:
  title: MFC compressible flow in FP64
  source: mfc
  topic: fp64
  comparability: best-effort
  unit: ns/point
  better: lower
  date: 2024-07
  method: >-
    A three-dimensional flow on 8 million grid points. The figure is the time for one grid point,
    equation and evaluation.
  unknowns: >-
    Each card ran on a different cluster with the compiler that suited it best. Figures have two
    significant digits.
