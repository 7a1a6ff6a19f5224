name: MLX
order: 85
rules:
- cards: {vendor: [Apple]}
  status: supported
  note: It needs at least macOS 14.
  source: mlx-install
  as_of: '2026-08-22'
- cards: {compute_capability: ['>=7.5']}
  status: supported
  note: Use the CUDA build, on Linux.
  source: mlx-install
  as_of: '2026-08-22'
- cards: {compute_capability: [<=7.0]}
  status: unsupported
  note: The CUDA build needs compute capability 7.5.
  source: mlx-install
  as_of: '2026-08-22'
- cards: {vendor: [AMD, Intel]}
  status: unsupported
  note: There are builds for Apple chips, CUDA and CPUs only.
  source: mlx-install
  as_of: '2026-08-22'
  basis: derived
features:
  attention-designs:
    label: Latent, sparse, linear and other attention designs
    covers: [latent-attention, sparse-mla, sparse-gqa, linear-attention, kda, mamba2, attention-sinks,
      chunked-attention]
    rules:
    - cards: {vendor: [Apple]}
      status: supported
      source: mlx-lm-package
      as_of: '2026-12-29'
      basis: code
  neural-accelerators:
    label: Neural Accelerators
    rules:
    - cards: {architecture: [apple-m5]}
      status: supported
      note: They need macOS 26.2, and speed up matrix products and attention.
      source: mlx-metal-device
      as_of: '2026-08-22'
      basis: code
    - cards: {architecture: [apple-m1, apple-m2, apple-m3, apple-m4]}
      status: unsupported
      note: This generation has none.
      source: mlx-metal-device
      as_of: '2026-08-22'
      basis: code
  fp64:
    label: FP64
    rules:
    - cards: {vendor: [Apple]}
      status: unsupported
      note: FP64 arrays run on the CPU alone.
      source: mlx-data-types
      as_of: '2026-08-22'
model_limits:
  expanded-cache:
    model_types: [deepseek_v2]
    source: mlx-lm-package
    as_of: '2026-12-29'
