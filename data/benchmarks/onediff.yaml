onediff-sdxl:
  title: SDXL in Diffusers, 20 steps
  source: onediff
  topic: image-generation
  comparability: best-effort
  unit: s/image
  better: lower
  date: 2024-07-31
  method: >-
    One script makes an image of 1,024 pixels a side with plain PyTorch, timed from end to end.
  unknowns: >-
    An optimiser's maker ran these as its baseline. Hosts differ, and the precision and versions are
    not stated.
