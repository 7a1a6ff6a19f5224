name: FP64 simulation
aliases: [FP64, double precision, HPC, CFD, simulation, scientific computing]
phrase: double-precision simulation
audience: datacenter
order: 100
summary: >-
  Fluid dynamics, quantum chemistry and dense linear algebra in double precision. Most graphics
  cards run FP64 at a small fraction of their FP32 rate. Tests disagree widely, as matrix code
  follows the FP64 rate and flow solvers mostly bandwidth, so take these speeds as a rough guide.
software: [cuda, rocm]
series: [mfc-flow, gemmul8-dgemm, cublaslt-dgemm]
limits: [vector_tflops.fp64, memory.bandwidth_gb_s]
verify: That your code really needs FP64, and that it is built for this vendor's toolkit.
