name: llama.cpp
order: 80
rules:
- cards: {compute_capability: ['>=7.5']}
  status: supported
  note: The newest chips need CUDA 12.8 or 12.9 for native code.
  source: llama-cpp-package
  as_of: '2026-12-25'
  basis: code
- cards: {compute_capability: [<=7.0]}
  status: supported
  note: Use a build made with CUDA 12, as CUDA 13 builds leave this card out.
  source: llama-cpp-package
  as_of: '2026-12-25'
  basis: code
- cards: {gfx_target: [gfx90a, gfx942, gfx1100, gfx1201]}
  status: supported
  note: The ROCm container is built for this target.
  source: llama-cpp-package
  as_of: '2026-12-25'
  basis: code
- cards: {gfx_target: [gfx950]}
  status: partial
  note: Build it from source, as the ROCm container omits this target.
  source: llama-cpp-package
  as_of: '2026-12-25'
  basis: code
- cards: {architecture: [xe2]}
  status: supported
  note: Use the SYCL build.
  source: llama-cpp-package
  as_of: '2026-12-25'
features:
  fast-fp16:
    label: Fast FP16
    rules:
    - cards: {compute_capability: ['6.1']}
      status: unsupported
      note: The FP16 kernels are disabled on this chip.
      source: llama-cpp-package
      as_of: '2026-12-25'
      basis: code
  attention-designs:
    label: Latent, sparse, linear and other attention designs
    covers: [latent-attention, sparse-mla, sparse-gqa, compressed-attention, linear-attention, kda,
      mamba2, attention-sinks, chunked-attention]
    rules:
    - cards: {vendor: [NVIDIA, AMD, Apple], architecture: [xe2]}
      status: supported
      source: llama-cpp-backends
      as_of: '2026-12-29'
      basis: code
  q8_0-cache:
    label: Q8_0 cache
    rules:
    - cards: {vendor: [NVIDIA, AMD, Apple], architecture: [xe2]}
      status: supported
      note: It needs flash attention.
      source: llama-cpp-backends
      as_of: '2026-12-29'
      basis: code
