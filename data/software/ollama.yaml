name: Ollama
order: 90
rules:
- cards: {compute_capability: ['6.0', '6.1']}
  status: supported
  note: It needs at least driver 570.
  source: ollama-hardware
  as_of: '2026-08-21'
- cards: {compute_capability: ['>=7.0']}
  status: supported
  note: It needs at least driver 550.
  source: ollama-hardware
  as_of: '2026-08-21'
- cards: {gfx_target: [gfx90a, gfx942, gfx950, gfx1201]}
  status: supported
  note: It needs ROCm 7, on Linux.
  source: ollama-hardware
  as_of: '2026-08-21'
- cards: {gfx_target: [gfx1100]}
  status: supported
  note: It needs ROCm 7, on Linux or Windows.
  source: ollama-hardware
  as_of: '2026-08-21'
- cards: {architecture: [xe2]}
  status: partial
  note: The Vulkan back end should cover it, but the guide names no Intel card.
  source: ollama-hardware
  as_of: '2026-08-21'
  basis: derived
