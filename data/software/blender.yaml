name: Blender Cycles
aliases: [Blender, Cycles, OptiX]
order: 160
unchecked: [jetson-agx-orin-64gb, jetson-agx-thor]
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
- cards: {gfx_target: [gfx90a, gfx942, gfx950, gfx900, gfx906, gfx908]}
  status: unsupported
  note: Cycles rejects HIP targets before gfx10, and this is one.
  source: cycles-hip-check
  as_of: '2026-07-13'
  basis: code
- cards: {gfx_target: [gfx1030, gfx1101, gfx1102, gfx1151, gfx1200]}
  status: supported
  note: It renders with HIP.
  source: cycles-hip-check
  as_of: '2026-07-13'
  basis: code
- cards: {architecture: [xe-hpg]}
  status: supported
  note: Blender Open Data holds results rendered with oneAPI on this generation.
  source: blender-oneapi-results
  as_of: '2026-10-28'
  basis: secondary
- cards: {vendor: [Apple]}
  status: supported
  note: It renders with Metal, and uses ray-tracing units where the chip has them.
  source: cycles-metal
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
    - cards: {gfx_target: [gfx90a, gfx942, gfx950, gfx900, gfx906, gfx908]}
      status: unsupported
      note: Cycles rejects HIP targets before gfx10, and this is one.
      source: cycles-hip-check
      as_of: '2026-07-13'
      basis: code
    - cards: {gfx_target: [gfx1030, gfx1101, gfx1102, gfx1151, gfx1200]}
      status: supported
      note: It renders with HIP.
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
    - cards: {architecture: [xe-hpg]}
      status: supported
      note: Blender Open Data holds results rendered with oneAPI on this generation.
      source: blender-oneapi-results
      as_of: '2026-10-28'
      basis: secondary
  metal:
    label: Metal
    rules:
    - cards: {vendor: [Apple]}
      status: supported
      source: cycles-metal
      as_of: '2026-07-13'
      basis: code
