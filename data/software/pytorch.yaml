name: PyTorch
aliases: [torch]
order: 40
unchecked: [jetson-agx-orin-64gb, jetson-agx-thor, mi50-32gb]
rules:
- cards: {compute_capability: ['>=7.5']}
  status: supported
  note: A plain install on Linux brings a CUDA 13.0 build. Checked in 2.14.1.
  source: torch-package
  as_of: '2026-12-25'
  basis: code
- cards: {compute_capability: [<=7.0]}
  status: legacy
  last_version: '2.14'
  note: Install 2.14 from the cu126 index, as the default wheel leaves this card out. Its removal
    from 2.15 was merged in September 2026.
  source: pytorch-190385
  as_of: '2026-07-17'
- cards: {gfx_target: [gfx90a, gfx942, gfx950, gfx1100, gfx1201, gfx908, gfx1030, gfx1101, gfx1102,
      gfx1151, gfx1200]}
  status: supported
  note: Install from the ROCm wheel index.
  source: pytorch-rocm-index
  as_of: '2026-08-21'
  basis: code
- cards: {architecture: [xe2, xe-hpg]}
  status: supported
  note: Use the XPU build, which its guide calls a prototype.
  source: pytorch-xpu
  as_of: '2026-09-29'
- cards: {gfx_target: [gfx900, gfx906]}
  status: partial
  note: The ROCm wheel index has no package for this target. AMD's development builds have one, untested.
  source: pytorch-rocm-index
  as_of: '2026-08-21'
  basis: code
- cards: {vendor: [Apple]}
  status: supported
  first_version: '1.12'
  note: It runs through the MPS back end, which in 2.15 needs macOS 15. Code written for CUDA does
    not run.
  source: pytorch-mps
  as_of: '2026-10-12'
features:
  cu126:
    label: CUDA 12.6 wheels
    rules:
    - cards: {compute_capability: ['6.0', '6.1', '7.0', '7.5', '8.0', '8.6', '8.9', '9.0']}
      status: legacy
      last_version: '2.14'
      note: These wheels stop with 2.14. On Arm they cover capabilities 8.0 and 9.0 alone.
      source: torch-package
      as_of: '2026-12-25'
      basis: code
    - cards: {compute_capability: ['10.0', '10.3', '12.0', '12.1']}
      status: unsupported
      source: torch-package
      as_of: '2026-12-25'
      basis: code
  cu128:
    label: CUDA 12.8 wheels
    rules:
    - cards: {compute_capability: ['7.0']}
      status: legacy
      last_version: '2.10'
      note: The 2.11 wheels were built without this architecture.
      source: pytorch-175253
      as_of: '2026-02-18'
    - cards: {compute_capability: ['6.0', '6.1']}
      status: unsupported
      source: pytorch-175253
      as_of: '2026-02-18'
    - cards: {compute_capability: ['>=7.5']}
      status: legacy
      last_version: '2.11'
      note: From 2.12 there are no wheels for this CUDA release.
      source: pytorch-182849
      as_of: '2026-05-07'
  cu130:
    label: CUDA 13.0 wheels
    rules:
    - cards: {compute_capability: ['>=7.5']}
      status: supported
      note: On Arm the wheels need capability 8.0.
      source: torch-package
      as_of: '2026-12-25'
      basis: code
    - cards: {compute_capability: [<=7.0]}
      status: unsupported
      source: torch-package
      as_of: '2026-12-25'
      basis: code
  cu132:
    label: CUDA 13.2 wheels
    rules:
    - cards: {compute_capability: ['>=7.5']}
      status: supported
      note: On Arm the wheels need capability 8.0.
      source: torch-package
      as_of: '2026-12-25'
      basis: code
    - cards: {compute_capability: [<=7.0]}
      status: unsupported
      source: torch-package
      as_of: '2026-12-25'
      basis: code
  attention-designs:
    label: Transformers' code for latent, sparse and linear attention
    covers: [latent-attention, sparse-mla, sparse-gqa, linear-attention, kda, mamba2, chunked-attention]
    rules:
    - cards: {vendor: [NVIDIA, AMD, Apple], architecture: [xe2, xe-hpg]}
      status: supported
      note: Each has a plain PyTorch path.
      source: transformers-package
      as_of: '2026-12-29'
      basis: code
  attention-sinks:
    label: Transformers' code for attention sinks and compressed attention
    covers: [compressed-attention]
    rules:
    - cards: {vendor: [NVIDIA, AMD, Apple], architecture: [xe2, xe-hpg]}
      status: partial
      note: PyTorch's fused attention is not used for this design, so long sequences take more memory
        than estimated.
      source: transformers-package
      as_of: '2026-12-29'
      basis: code
  fp64:
    label: FP64
    rules:
    - cards: {vendor: [Apple]}
      status: unsupported
      note: The MPS back end lacks double precision.
      source: pytorch-mps
      as_of: '2026-10-12'
  bf16:
    label: BF16
    rules:
    - cards: {vendor: [Apple]}
      status: supported
      note: It needs macOS 14. Metal emulates it on chips that lack it.
      source: transformers-package
      as_of: '2026-12-29'
      basis: code
