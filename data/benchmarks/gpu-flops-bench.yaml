cublaslt-dgemm:
  title: FP64 matrix multiplication, size 6,144
  source: gpu-flops-bench
  topic: fp64
  comparability: best-effort
  unit: TFLOPS
  date: 2026-08
  method: >-
    cuBLASLt multiplies square double-precision matrices on one card. The figure is the median of
    the timed runs.
  unknowns: >-
    A community project, whose author says that an AI wrote and ran most of it. Constant inputs draw
    less power than real data. It is a ceiling, not an application.
