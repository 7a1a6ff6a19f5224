name: Mixed-precision science
aliases: [molecular dynamics, GROMACS, AMBER, OpenMM, NAMD]
phrase: mixed-precision science
activity: simulating a virus in OpenMM
order: 110
summary: >-
  Molecular dynamics and cryo-EM codes that do most of their arithmetic in FP32. Desktop cards do
  well here, as long as the code does not require FP64 throughout.
reference: The STMV virus in water, in OpenMM 8.4
software: [cuda, rocm]
series: [openmm-stmv, bizon-relion]
limits: [vector_tflops.fp32, memory.bandwidth_gb_s]
pace:
  unit: ns
  per: day
  series: openmm-stmv
  work: 1000
  work_label: simulated microsecond
verify: Your own system size. Small systems leave a large card partly idle.
