own-solver:
  title: Solver
  source: own
  topic: other
  comparability: best-effort
  unit: s
  better: lower
  method: Measured by this site.
  unknowns: Hosts, software and dates may differ. Each result states those it knows.
