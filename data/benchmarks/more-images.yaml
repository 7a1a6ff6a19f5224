sdnext-sdxl:
  title: SDXL at 1,024 pixels, as owners report it
  source: sdnext-benchmark-more
  topic: image-generation
  comparability: best-effort
  unit: steps/s
  date: 2026-01
  method: >-
    The median over submitters of the denoising steps in a second, for one image at 16 bits.
  unknowns: >-
    Owners ran these with many front ends, checkpoints and hosts, and some cards rest on one
    person. Cards whose submissions disagree widely are left out.

sdnext-sdxl-512:
  title: SDXL at 512 pixels, as owners report it
  source: sdnext-benchmark
  topic: image-generation
  comparability: best-effort
  unit: steps/s
  date: 2026-01
  method: >-
    The median over three or more submitters of the denoising steps in a second, for four
    images at 16 bits.
  unknowns: >-
    Owners ran these with many front ends, checkpoints and hosts, and some cards rest on one
    person. Cards whose submissions disagree widely are left out. At this size the CPU holds
    fast cards back.
  on_pair_pages: false

lambda-sd-1.4:
  title: Stable Diffusion 1.4, 16 images at once
  source: lambda-diffusers
  topic: image-generation
  comparability: best-effort
  unit: s/batch
  better: lower
  date: 2023-01
  method: Diffusers with xFormers makes 16 images of 512 pixels a side in 30 steps, in FP16.
  unknowns: The software is old.
  on_pair_pages: false

flux-fp8-api:
  title: FLUX.1 with FP8 arithmetic
  source: flux-fp8-api
  topic: image-generation
  comparability: best-effort
  unit: steps/s
  date: 2024-09
  method: Denoising steps in a second at 1,024 pixels a side, without compilation.
  unknowns: Contributors used different hosts, dates and offload settings.
  on_pair_pages: false

z-image-turbo:
  title: Z-Image Turbo at 4 bits
  source: zimage-miroleon
  topic: image-generation
  comparability: best-effort
  unit: s/image
  better: lower
  date: 2025-12
  method: One image of 1,024 pixels a side in seven steps, timed on the second of two runs.
  unknowns: One timed run on each machine.
  on_pair_pages: false
