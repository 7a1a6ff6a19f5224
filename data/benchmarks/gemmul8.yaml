gemmul8-dgemm:
  title: FP64 matrix multiplication, size 8,192
  source: gemmul8
  topic: fp64
  comparability: matched
  unit: TFLOPS
  date: 2025-08
  method: One program times 100 native double-precision cuBLAS multiplications of square matrices.
  unknowns: >-
    This is a ceiling for dense algebra, which can use FP64 tensor units. Most applications reach
    less.
