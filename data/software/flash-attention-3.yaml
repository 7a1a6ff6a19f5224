name: FlashAttention 3
aliases: [FA3]
order: 110
rules:
- cards: {compute_capability: ['9.0']}
  status: supported
  note: It is in beta, needs CUDA 12.3, and has FP8 in the forward pass alone.
  source: flash-attention-readme
  as_of: '2026-08-15'
- cards: {compute_capability: [<=7.5, '10.0', '10.3', '12.0', '12.1']}
  status: unsupported
  note: It is written for Hopper alone.
  source: flash-attention-readme
  as_of: '2026-08-15'
  basis: derived
- cards: {compute_capability: ['8.0', '8.6', '8.9']}
  status: partial
  note: The README requires Hopper, though the device check lets this card through.
  source: flash-attention-3-api
  as_of: '2026-08-15'
  basis: code
