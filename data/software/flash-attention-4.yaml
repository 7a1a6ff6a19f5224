name: FlashAttention 4
aliases: [FA4]
order: 120
rules:
- cards: {compute_capability: ['9.0', '10.0', '10.3']}
  status: supported
  note: It is in beta.
  source: flash-attention-4-package
  as_of: '2026-12-25'
  basis: code
- cards: {compute_capability: ['12.0', '12.1']}
  status: partial
  note: It falls back on older matrix instructions, and rejects some options of the backward pass,
    determinism included.
  source: flash-attention-4-package
  as_of: '2026-12-25'
  basis: code
- cards: {compute_capability: ['8.0', '8.6', '8.9']}
  status: partial
  note: There is no backward pass, so it cannot train.
  source: flash-attention-4-package
  as_of: '2026-12-25'
  basis: code
- cards: {compute_capability: [<=7.5]}
  status: unsupported
  note: It needs compute capability 8.0.
  source: flash-attention-4-package
  as_of: '2026-12-25'
  basis: code
features:
  fp8:
    label: FP8
    rules:
    - cards: {compute_capability: ['10.0', '10.3']}
      status: supported
      source: flash-attention-4-package
      as_of: '2026-12-25'
      basis: code
    - cards: {compute_capability: ['8.0', '8.6', '8.9', '9.0', '12.0', '12.1']}
      status: unsupported
      note: It is enabled for capability 10 alone.
      source: flash-attention-4-package
      as_of: '2026-12-25'
      basis: code
