name: Triton
order: 150
unchecked: [jetson-agx-orin-64gb, jetson-agx-thor, mi50-32gb]
rules:
- cards: {compute_capability: ['>=8.0']}
  status: supported
  source: triton-readme
  as_of: '2026-12-25'
- cards: {compute_capability: ['6.0', '6.1']}
  status: unsupported
  note: It needs compute capability 8.0.
  source: triton-readme
  as_of: '2026-12-25'
- cards: {vendor: [AMD]}
  status: supported
  note: The README claims ROCm as a whole and lists no targets.
  source: triton-readme
  as_of: '2026-12-25'
- cards: {compute_capability: ['7.0', '7.5']}
  status: partial
  note: It was dropped from the supported list in November 2024. Kernels may still run, without tensor
    cores.
  source: triton-5066
  as_of: '2025-03-03'
- cards: {architecture: [xe2]}
  status: supported
  note: It needs Intel's own back end.
  source: triton-xpu
  as_of: '2026-08-22'
