name: ComfyUI
aliases: [Comfy]
order: 150
rules:
- cards: {compute_capability: ['>=7.5']}
  status: supported
  note: It needs a PyTorch built for CUDA 13.0 or later.
  source: comfyui-readme
  as_of: '2026-12-25'
- cards: {compute_capability: [<=7.0]}
  status: partial
  note: It runs only with PyTorch's CUDA 12.6 build.
  source: comfyui-readme
  as_of: '2026-12-25'
- cards: {gfx_target: [gfx1030, gfx1100, gfx1101, gfx1102, gfx1151, gfx1200, gfx1201]}
  status: supported
  note: It runs through ROCm, on Linux and Windows 11.
  source: comfyui-readme
  as_of: '2026-12-25'
- cards: {gfx_target: [gfx908, gfx90a, gfx942, gfx950]}
  status: supported
  note: It runs on PyTorch's ROCm build, on Linux. The README lists no data-centre cards.
  source: comfyui-readme
  as_of: '2026-12-25'
  basis: derived
- cards: {architecture: [xe2, xe-hpg]}
  status: supported
  note: Use PyTorch's XPU build.
  source: comfyui-readme
  as_of: '2026-12-25'
- cards: {vendor: [Apple]}
  status: supported
  source: comfyui-readme
  as_of: '2026-12-25'
