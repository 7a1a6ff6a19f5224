name: SGLang
order: 60
unchecked: [jetson-agx-orin-64gb, jetson-agx-thor]
rules:
- cards: {compute_capability: ['>=8.0']}
  status: supported
  note: It needs CUDA 13. The README gives examples, not a full list of cards.
  source: sglang-package
  as_of: '2026-12-25'
- cards: {gfx_target: [gfx942, gfx950]}
  status: supported
  source: sglang-package
  as_of: '2026-12-25'
- cards: {architecture: [xe2]}
  status: supported
  source: sglang-package
  as_of: '2026-12-25'
- cards: {compute_capability: ['7.5']}
  status: partial
  note: It starts if the weights are run as FP16, but the README does not list this generation.
  source: sglang-package
  as_of: '2026-12-25'
  basis: code
- cards: {compute_capability: [<=7.0]}
  status: unsupported
  note: It refuses to start below compute capability 7.5.
  source: sglang-package
  as_of: '2026-12-25'
  basis: code
- cards: {gfx_target: [gfx1100]}
  status: partial
  note: It takes a third-party package.
  source: sglang-rdna3-package
  as_of: '2026-12-25'
  basis: secondary
