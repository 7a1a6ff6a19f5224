visionatrix-2025-02-flux:
  title: FLUX.1-dev with FP8 weights (February 2025)
  source: visionatrix-2025-02
  topic: image-generation
  comparability: best-effort
  unit: s/image
  better: lower
  date: 2025-02
  method: >-
    One ComfyUI workflow makes a square image in 30 steps, at 1,024 pixels a side. The figure is the
    mean time for the whole workflow, after a warm-up.
  unknowns: >-
    Hosts differ, and the versions of ComfyUI, PyTorch and the driver are not recorded. A run is
    marked as limited by memory where its peak use points to offloading.
