name: Ollama
order: 90
unchecked: [jetson-agx-orin-64gb, jetson-agx-thor]
rules:
- cards: {compute_capability: ['6.0', '6.1', '5.2']}
  status: supported
  note: It needs at least driver 570.
  source: ollama-hardware
  as_of: '2026-08-21'
- cards: {compute_capability: ['>=7.0']}
  status: supported
  note: It needs at least driver 550.
  source: ollama-hardware
  as_of: '2026-08-21'
- cards: {gfx_target: [gfx90a, gfx942, gfx950, gfx1201, gfx908, gfx1030, gfx1151, gfx1200]}
  status: supported
  note: It needs ROCm 7, on Linux.
  source: ollama-hardware
  as_of: '2026-08-21'
- cards: {gfx_target: [gfx1100, gfx1101, gfx1102]}
  status: supported
  note: It needs ROCm 7, on Linux or Windows.
  source: ollama-hardware
  as_of: '2026-08-21'
- cards: {architecture: [xe2, xe-hpg]}
  status: partial
  note: The Vulkan back end should cover it, but the guide names no Intel card.
  source: ollama-hardware
  as_of: '2026-08-21'
  basis: derived
- cards: {gfx_target: [gfx900, gfx906]}
  status: partial
  note: The ROCm list omits this target. The Vulkan back end may cover it.
  source: ollama-hardware
  as_of: '2026-08-21'
  basis: derived
- cards: {vendor: [Apple]}
  status: supported
  note: It runs through Metal, from macOS 14.
  source: ollama-hardware
  as_of: '2026-08-21'
