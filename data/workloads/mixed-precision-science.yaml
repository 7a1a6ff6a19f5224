name: Mixed-precision science
phrase: molecular dynamics and cryo-EM
order: 110
summary: >-
  Molecular dynamics and cryo-EM codes that do most of their arithmetic in FP32. Desktop cards do
  well here, as long as the code does not require FP64 throughout.
software: [cuda, rocm]
limits: [vector_tflops.fp32, memory.bandwidth_gb_s]
verify: Your own system size. Small systems leave a large card partly idle.
