name: llama.cpp
order: 80
unchecked: [jetson-agx-orin-64gb, jetson-agx-thor, mi50-32gb]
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
- cards: {compute_capability: ['8.7']}
  status: supported
  note: Build it from source. The CUDA back end has kernels tuned for this capability.
  source: llama-cpp-backends
  as_of: '2026-12-29'
  basis: code
- cards: {gfx_target: [gfx90a, gfx942, gfx1100, gfx1201, gfx908, gfx1030, gfx1101, gfx1102, gfx1151,
      gfx1200]}
  status: supported
  note: The ROCm container is built for this target.
  source: llama-cpp-package
  as_of: '2026-12-25'
  basis: code
- cards: {gfx_target: [gfx950, gfx900, gfx906]}
  status: partial
  note: Build it from source, as the ROCm container omits this target.
  source: llama-cpp-package
  as_of: '2026-12-25'
  basis: code
- cards: {architecture: [xe2, xe-hpg]}
  status: supported
  note: Use the SYCL build.
  source: llama-cpp-package
  as_of: '2026-12-25'
- cards: {vendor: [Apple]}
  status: supported
  note: It runs through Metal, which is on by default.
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
    - cards: {vendor: [NVIDIA, AMD, Apple], compute_capability: ['8.7'], gfx_target: [gfx900, gfx906],
        architecture: [xe2, xe-hpg]}
      status: supported
      source: llama-cpp-backends
      as_of: '2026-12-29'
      basis: code
  q8_0-cache:
    label: Q8_0 cache
    rules:
    - cards: {vendor: [NVIDIA, AMD, Apple], compute_capability: ['8.7'], gfx_target: [gfx900, gfx906],
        architecture: [xe2, xe-hpg]}
      status: supported
      note: It needs flash attention.
      source: llama-cpp-backends
      as_of: '2026-12-29'
      basis: code
  metal-tensor-api:
    label: Metal's tensor API
    rules:
    - cards: {architecture: [apple-m5]}
      status: supported
      note: It is on wherever the system can compile it.
      source: llama-cpp-package
      as_of: '2026-12-25'
      basis: code
    - cards: {architecture: [apple-m1, apple-m2, apple-m3, apple-m4]}
      status: unsupported
      note: It is off by default, as it gains nothing on this generation.
      source: llama-cpp-package
      as_of: '2026-12-25'
      basis: code
  vulkan:
    label: Vulkan
    rules:
    - cards: {gfx_target: [gfx1030, gfx1100, gfx1101, gfx1102, gfx1151, gfx1200, gfx1201], architecture: [
          xe2, xe-hpg], brand: [GeForce]}
      status: supported
      note: The card has a Vulkan driver. The build guide lists no cards.
      source: llama-cpp-package
      as_of: '2026-12-25'
      basis: derived
