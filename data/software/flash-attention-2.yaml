name: FlashAttention 2
aliases: [FlashAttention, flash-attn, FA2]
order: 100
rules:
- cards: {compute_capability: ['8.0', '8.6', '8.9', '9.0']}
  status: supported
  note: It needs at least CUDA 12.0.
  source: flash-attention-readme
  as_of: '2026-08-15'
- cards: {compute_capability: ['7.5']}
  status: unsupported
  note: It needs Ampere or later. Another project ports part of it to this generation.
  source: flash-attention-readme
  as_of: '2026-08-15'
- cards: {compute_capability: [<=7.0]}
  status: unsupported
  note: The kernels start at compute capability 8.0.
  source: flash-attention-readme
  as_of: '2026-08-15'
- cards: {gfx_target: [gfx90a, gfx942, gfx950, gfx1100, gfx1201]}
  status: supported
  note: It needs at least ROCm 6.0.
  source: flash-attention-readme
  as_of: '2026-08-15'
- cards: {compute_capability: ['10.0', '10.3', '12.0', '12.1']}
  status: partial
  note: The default build compiles for this generation, which the README does not list.
  source: flash-attention-setup
  as_of: '2026-08-15'
  basis: code
