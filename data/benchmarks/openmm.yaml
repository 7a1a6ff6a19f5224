openmm-stmv:
  title: OpenMM, a virus in water (STMV)
  source: openmm
  topic: molecular-dynamics
  comparability: matched
  unit: ns/day
  date: 2026-01
  method: >-
    OpenMM's own STMV benchmark with PME on the CUDA platform, in nanoseconds simulated a day.
  unknowns: Hosts and precision are not stated. Smaller systems gain less from a large card.
