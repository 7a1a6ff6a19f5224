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
model_limits:
  expanded-cache:
    model_types: [deepseek_v2]
    source: mlx-lm-package
    as_of: '2026-12-29'
