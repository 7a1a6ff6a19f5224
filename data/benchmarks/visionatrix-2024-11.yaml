visionatrix-2024-11-flux:
  title: FLUX.1-dev with FP8 weights (November 2024)
  source: visionatrix-2024-11
  topic: image-generation
  comparability: best-effort
  unit: s/image
  better: lower
  date: 2024-11
  method: >-
    One ComfyUI workflow makes a square image in 45 steps. The figure is the mean time for the whole
    workflow, after a warm-up.
  unknowns: >-
    Hosts differ, and the versions of ComfyUI, PyTorch and the driver are not recorded. A run is
    marked as limited by memory where its peak use points to offloading.
