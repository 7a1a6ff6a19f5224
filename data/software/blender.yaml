name: Blender Cycles
order: 160
rules:
- cards: {compute_capability: ['>=5.0']}
  status: supported
  note: It renders with CUDA or OptiX.
  source: blender-manual-uk
  as_of: '2026-12-25'
- cards: {gfx_target: [gfx1100, gfx1201]}
  status: supported
  note: It renders with HIP, and can use the ray-tracing units.
  source: blender-manual-zh
  as_of: '2026-12-25'
- cards: {architecture: [xe2]}
  status: supported
  note: It renders with oneAPI.
  source: blender-manual-zh
  as_of: '2026-12-25'
- cards: {gfx_target: [gfx90a, gfx942, gfx950]}
  status: unsupported
  note: Cycles rejects HIP targets before gfx10, and this is one.
  source: cycles-hip-check
  as_of: '2026-07-13'
  basis: code
features:
  cuda:
    label: CUDA
    rules:
    - cards: {compute_capability: ['>=5.0']}
      status: supported
      source: blender-manual-uk
      as_of: '2026-12-25'
  denoising:
    label: Denoising on the GPU
    rules:
    - cards: {compute_capability: ['>=7.0'], gfx_target: [gfx1100], architecture: [xe2]}
      status: supported
      source: blender-manual-zh
      as_of: '2026-12-25'
    - cards: {compute_capability: ['6.0', '6.1']}
      status: unsupported
      note: It needs compute capability 7.0.
      source: blender-manual-zh
      as_of: '2026-12-25'
  hip:
    label: HIP
    rules:
    - cards: {gfx_target: [gfx1100, gfx1201]}
      status: supported
      note: It renders with HIP, and can use the ray-tracing units.
      source: blender-manual-zh
      as_of: '2026-12-25'
    - cards: {gfx_target: [gfx90a, gfx942, gfx950]}
      status: unsupported
      note: Cycles rejects HIP targets before gfx10, and this is one.
      source: cycles-hip-check
      as_of: '2026-07-13'
      basis: code
  optix:
    label: OptiX
    rules:
    - cards: {compute_capability: ['>=5.0']}
      status: supported
      note: It needs at least driver 535. It works without ray-tracing cores, more slowly.
      source: blender-manual-uk
      as_of: '2026-12-25'
  oneapi:
    label: oneAPI
    rules:
    - cards: {architecture: [xe2]}
      status: supported
      source: blender-manual-zh
      as_of: '2026-12-25'
