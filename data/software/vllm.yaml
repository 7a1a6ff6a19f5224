name: vLLM
order: 50
unchecked: [jetson-agx-orin-64gb, jetson-agx-thor, mi50-32gb]
rules:
- cards: {compute_capability: ['>=7.5']}
  status: supported
  note: It runs on Linux. Releases after 0.32.0 want a driver for CUDA 13.
  source: vllm-package
  as_of: '2026-12-25'
- cards: {compute_capability: ['6.0', '6.1', '5.2']}
  status: unsupported
  note: vLLM needs compute capability 7.5, and even older releases needed 7.0.
  source: vllm-package
  as_of: '2026-12-25'
- cards: {compute_capability: ['7.0']}
  status: legacy
  last_version: 0.19.1
  note: Release 0.20.0 raised the minimum to compute capability 7.5. Building from source with CUDA
    before 12.8 may still work.
  source: vllm-package
  as_of: '2026-12-25'
- cards: {gfx_target: [gfx90a, gfx942, gfx1100, gfx1201, gfx1101, gfx1200]}
  status: supported
  note: It needs at least ROCm 6.3.
  source: vllm-package
  as_of: '2026-12-25'
- cards: {gfx_target: [gfx950]}
  status: supported
  note: It needs at least ROCm 7.0.
  source: vllm-package
  as_of: '2026-12-25'
- cards: {architecture: [xe2, xe-hpg], excluding: [arc-pro-b50, arc-pro-b60, arc-pro-b70]}
  status: partial
  note: The guide covers this product line, but only its professional cards were validated.
  source: vllm-package
  as_of: '2026-12-25'
- cards: {architecture: [gaudi2, gaudi3]}
  status: supported
  note: It needs Intel's plugin, which had been validated as far as vLLM 0.26.0.
  source: vllm-plugin-matrix
  as_of: '2026-08-21'
- cards: {gpu: [arc-pro-b50, arc-pro-b60, arc-pro-b70]}
  status: supported
  note: The XPU build is validated on this product line.
  source: vllm-package
  as_of: '2026-12-25'
- cards: {gfx_target: [gfx1151]}
  status: supported
  note: It needs at least ROCm 7.0.2.
  source: vllm-package
  as_of: '2026-12-25'
- cards: {gfx_target: [gfx906, gfx908, gfx1030, gfx1102]}
  status: partial
  note: vLLM is built for this target, which its guide does not list.
  source: vllm-package
  as_of: '2026-12-25'
  basis: code
- cards: {gfx_target: [gfx900]}
  status: unsupported
  note: vLLM is not built for this target.
  source: vllm-package
  as_of: '2026-12-25'
  basis: code
- cards: {compute_capability: ['8.7', '11.0']}
  status: partial
  note: vLLM is built for this capability, but its guide does not cover embedded boards.
  source: vllm-package
  as_of: '2026-12-25'
  basis: code
- cards: {vendor: [Apple]}
  status: partial
  note: It takes vLLM-Metal, a community plugin with its own list of models, and macOS 15.
  source: vllm-package
  as_of: '2026-12-25'
features:
  awq:
    label: AWQ
    rules:
    - cards: {compute_capability: ['7.5', '8.0', '8.6', '8.9', '9.0']}
      status: supported
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {architecture: [xe2, xe-hpg]}
      status: supported
      note: The guide does not tell Intel GPUs apart.
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {gfx_target: [gfx90a, gfx942, gfx950, gfx1100, gfx1201, gfx1101, gfx1151, gfx1200]}
      status: partial
      note: vLLM's ROCm code accepts the format, but its guide marks it as unavailable.
      source: vllm-package
      as_of: '2026-12-25'
      basis: derived
    - cards: {compute_capability: ['10.0', '10.3', '12.0', '12.1']}
      status: supported
      note: The guide is silent on this generation, which meets the minimum in the code.
      source: vllm-package
      as_of: '2026-12-25'
      basis: code
    - cards: {architecture: [gaudi2, gaudi3]}
      status: supported
      note: It needs Intel's plugin.
      source: vllm-plugin-features
      as_of: '2026-08-21'
    - cards: {compute_capability: ['7.0']}
      status: unsupported
      note: It needs compute capability 7.5, even in the releases that ran on this card.
      source: vllm-quantisation-table
      as_of: '2026-12-25'
      basis: derived
  bf16:
    label: BF16
    rules:
    - cards: {compute_capability: ['>=8.0']}
      status: supported
      source: vllm-package
      as_of: '2026-12-25'
      basis: code
    - cards: {compute_capability: ['7.5']}
      status: unsupported
      note: Run the weights as FP16.
      source: vllm-package
      as_of: '2026-12-25'
      basis: code
    - cards: {vendor: [Apple]}
      status: supported
      note: The plugin computes with MLX, which has BF16.
      source: mlx-lm-package
      as_of: '2026-12-29'
      basis: derived
  fa3:
    label: FlashAttention 3 back end
    rules:
    - cards: {compute_capability: ['9.0']}
      status: supported
      source: vllm-package
      as_of: '2026-12-25'
      basis: code
    - cards: {compute_capability: ['7.5', '8.0', '8.6', '8.9', '10.0', '10.3', '12.0', '12.1']}
      status: unsupported
      note: It is enabled for capability 9.0 alone.
      source: vllm-package
      as_of: '2026-12-25'
      basis: code
  fa4:
    label: FlashAttention 4 back end
    rules:
    - cards: {compute_capability: ['9.0', '10.0', '10.3']}
      status: supported
      source: vllm-package
      as_of: '2026-12-25'
      basis: code
    - cards: {compute_capability: ['7.5', '8.0', '8.6', '8.9', '12.0', '12.1']}
      status: unsupported
      note: It is enabled for capabilities 9 to 11 alone.
      source: vllm-package
      as_of: '2026-12-25'
      basis: code
  fp8:
    label: FP8 compute
    rules:
    - cards: {architecture: [xe2]}
      status: unsupported
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {gfx_target: [gfx950, gfx1201, gfx1200]}
      status: supported
      note: The guide says so of AMD in general, and this target has FP8 units.
      source: vllm-package
      as_of: '2026-12-25'
      basis: derived
    - cards: {compute_capability: ['>=8.9']}
      status: supported
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {gfx_target: [gfx942]}
      status: supported
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {compute_capability: ['7.5', '8.0', '8.6']}
      status: unsupported
      note: FP8 checkpoints still load, and run with 16-bit arithmetic.
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {architecture: [gaudi2, gaudi3]}
      status: partial
      note: It takes Intel Neural Compressor, and torch.compile is not fully covered.
      source: vllm-plugin-features
      as_of: '2026-08-21'
    - cards: {compute_capability: ['7.0']}
      status: unsupported
      note: This card has no FP8 compute, and is too old to load FP8 weights.
      source: vllm-quantisation-table
      as_of: '2026-12-25'
      basis: derived
  fp8-weight-only:
    label: FP8 weights with 16-bit compute
    rules:
    - cards: {compute_capability: ['>=7.5']}
      status: supported
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {compute_capability: ['7.0']}
      status: unsupported
      note: It needs compute capability 7.5, even in the releases that ran on this card.
      source: vllm-quantisation-table
      as_of: '2026-12-25'
      basis: derived
  gguf:
    label: GGUF
    rules:
    - cards: {compute_capability: ['7.5', '8.0', '8.6', '8.9', '9.0'], vendor: [AMD]}
      status: partial
      note: GGUF needs a plugin, and vLLM calls it experimental and unoptimised.
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {architecture: [xe2]}
      status: unsupported
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {compute_capability: ['7.0']}
      status: legacy
      last_version: 0.19.1
      source: vllm-quantisation-table
      as_of: '2026-12-25'
      basis: derived
  gptq:
    label: GPTQ
    rules:
    - cards: {compute_capability: ['7.5', '8.0', '8.6', '8.9', '9.0']}
      status: supported
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {architecture: [xe2, xe-hpg]}
      status: supported
      note: The guide does not tell Intel GPUs apart.
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {gfx_target: [gfx90a, gfx942, gfx950, gfx1100, gfx1201, gfx1101, gfx1151, gfx1200]}
      status: partial
      note: vLLM's ROCm code accepts the format, but its guide marks it as unavailable.
      source: vllm-package
      as_of: '2026-12-25'
      basis: derived
    - cards: {compute_capability: ['10.0', '10.3', '12.0', '12.1']}
      status: supported
      note: The guide is silent on this generation, which meets the minimum in the code.
      source: vllm-package
      as_of: '2026-12-25'
      basis: code
    - cards: {architecture: [gaudi2, gaudi3]}
      status: supported
      note: It needs Intel's plugin.
      source: vllm-plugin-features
      as_of: '2026-08-21'
    - cards: {compute_capability: ['7.0']}
      status: legacy
      last_version: 0.19.1
      source: vllm-quantisation-table
      as_of: '2026-12-25'
      basis: derived
  int8:
    label: INT8 compute
    rules:
    - cards: {compute_capability: ['7.5', '8.0', '8.6', '8.9', '9.0']}
      status: supported
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {vendor: [AMD], architecture: [xe2]}
      status: unsupported
      note: So says the guide. On AMD the code may be ahead of it.
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {compute_capability: ['10.0', '10.3', '12.0', '12.1']}
      status: unsupported
      note: vLLM offers no INT8 compute from capability 10.0 on. Use FP8.
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {compute_capability: ['7.0']}
      status: unsupported
      note: It needs compute capability 7.5, even in the releases that ran on this card.
      source: vllm-quantisation-table
      as_of: '2026-12-25'
      basis: derived
  mxfp4:
    label: MXFP4
    rules:
    - cards: {compute_capability: ['7.5']}
      status: unsupported
      note: It needs compute capability 8.0.
      source: vllm-package
      as_of: '2026-12-25'
      basis: code
    - cards: {compute_capability: ['8.0', '8.6', '8.9', '9.0']}
      status: partial
      note: The weights load and save memory, but the arithmetic is 16-bit.
      source: vllm-package
      as_of: '2026-12-25'
      basis: code
    - cards: {compute_capability: ['10.0', '10.3', '12.0', '12.1']}
      status: supported
      note: The card meets the minimum in the code. Which kernel runs is not known.
      source: vllm-package
      as_of: '2026-12-25'
      basis: code
    - cards: {gfx_target: [gfx950]}
      status: supported
      source: vllm-package
      as_of: '2026-12-25'
      basis: code
    - cards: {gfx_target: [gfx90a, gfx942, gfx1100, gfx1101, gfx1151, gfx1200, gfx1201]}
      status: partial
      note: The weights load and save memory, but the arithmetic is 16-bit.
      source: vllm-models
      as_of: '2026-12-29'
      basis: code
    - cards: {compute_capability: ['7.0']}
      status: unsupported
      note: It needs compute capability 8.0, even in the releases that ran on this card.
      source: vllm-quantisation-table
      as_of: '2026-12-25'
      basis: derived
  marlin:
    label: Marlin kernels
    rules:
    - cards: {compute_capability: ['8.0', '8.6', '8.9', '9.0']}
      status: supported
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {compute_capability: ['7.5']}
      status: partial
      note: MXFP4 is the one format missing.
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {vendor: [AMD], architecture: [xe2]}
      status: unsupported
      source: vllm-package
      as_of: '2026-12-25'
  nvfp4:
    label: NVFP4
    rules:
    - cards: {compute_capability: ['10.0', '10.3', '12.0', '12.1']}
      status: supported
      source: vllm-package
      as_of: '2026-12-25'
      basis: code
    - cards: {compute_capability: ['7.5', '8.0', '8.6', '8.9', '9.0']}
      status: partial
      note: The weights load and save memory, but the arithmetic is 16-bit.
      source: vllm-package
      as_of: '2026-12-25'
      basis: code
    - cards: {compute_capability: ['7.0']}
      status: unsupported
      note: It needs compute capability 7.5, even in the releases that ran on this card.
      source: vllm-quantisation-table
      as_of: '2026-12-25'
      basis: derived
  bitsandbytes:
    label: bitsandbytes
    rules:
    - cards: {compute_capability: ['7.5', '8.0', '8.6', '8.9', '9.0']}
      status: supported
      note: It needs a plugin.
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {vendor: [AMD], architecture: [xe2]}
      status: unsupported
      source: vllm-package
      as_of: '2026-12-25'
    - cards: {compute_capability: ['7.0']}
      status: legacy
      last_version: 0.19.1
      source: vllm-quantisation-table
      as_of: '2026-12-25'
      basis: derived
  fp8-cache:
    label: FP8 cache
    rules:
    - cards: {compute_capability: ['>=8.0'], gfx_target: [gfx90a, gfx942, gfx950, gfx1100, gfx1101,
          gfx1151, gfx1200, gfx1201], architecture: [xe2]}
      status: supported
      source: vllm-attention
      as_of: '2026-12-29'
      basis: code
    - cards: {compute_capability: ['7.5']}
      status: unsupported
      note: No attention back end has an FP8 cache below compute capability 8.0. Use the 16-bit cache.
      source: vllm-attention
      as_of: '2026-12-29'
      basis: code
  latent-attention:
    label: Latent attention
    rules:
    - cards: {compute_capability: ['>=8.0'], gfx_target: [gfx90a, gfx942, gfx950], architecture: [
          xe2]}
      status: supported
      source: vllm-attention
      as_of: '2026-12-29'
      basis: code
    - cards: {gfx_target: [gfx1100, gfx1101, gfx1151, gfx1200, gfx1201]}
      status: partial
      note: Prompts need AITER or the flash-attn package, built for this card.
      source: vllm-attention
      as_of: '2026-12-29'
      basis: code
    - cards: {compute_capability: ['7.5']}
      status: unsupported
      note: Its prompts go through FlashAttention, which needs compute capability 8.0.
      source: vllm-attention
      as_of: '2026-12-29'
      basis: code
  latent-attention-fp8-cache:
    label: Latent attention with an FP8 cache
    rules:
    - cards: {compute_capability: ['>=8.9'], gfx_target: [gfx90a, gfx942, gfx950, gfx1100, gfx1101,
          gfx1151, gfx1200, gfx1201], architecture: [xe2]}
      status: supported
      source: vllm-attention
      as_of: '2026-12-29'
      basis: code
    - cards: {compute_capability: ['7.5', '8.0', '8.6']}
      status: unsupported
      note: It needs compute capability 8.9. Use the 16-bit cache.
      source: vllm-attention
      as_of: '2026-12-29'
      basis: code
  sparse-mla:
    label: Sparse latent attention
    rules:
    - cards: {compute_capability: ['9.0', '10.0', '10.3', '12.0', '12.1'], gfx_target: [gfx942, gfx950],
        architecture: [xe2]}
      status: supported
      source: vllm-attention
      as_of: '2026-12-29'
      basis: code
    - cards: {compute_capability: ['7.5', '8.0', '8.6', '8.9']}
      status: unsupported
      note: Its back ends and its index need compute capability 9.0.
      source: vllm-attention
      as_of: '2026-12-29'
      basis: code
  sparse-mla-fp8-cache:
    label: Sparse latent attention with an FP8 cache
    rules:
    - cards: {compute_capability: ['9.0', '10.0', '10.3', '12.0', '12.1'], gfx_target: [gfx942, gfx950]}
      status: supported
      source: vllm-attention
      as_of: '2026-12-29'
      basis: code
    - cards: {compute_capability: ['7.5', '8.0', '8.6', '8.9']}
      status: unsupported
      note: Its back ends and its index need compute capability 9.0.
      source: vllm-attention
      as_of: '2026-12-29'
      basis: code
    - cards: {architecture: [xe2]}
      status: unsupported
      note: The back end for Intel GPUs has a 16-bit cache only.
      source: vllm-attention
      as_of: '2026-12-29'
      basis: code
  sparse-gqa:
    label: Sparse grouped attention
    rules:
    - cards: {compute_capability: ['9.0', '10.0', '10.3', '12.0', '12.1'], gfx_target: [gfx942, gfx950]}
      status: supported
      source: vllm-models
      as_of: '2026-12-29'
      basis: code
    - cards: {compute_capability: ['8.0', '8.6', '8.9']}
      status: partial
      note: Sparse attention falls back on general Triton kernels, as the tuned ones need compute
        capability 9.0.
      source: vllm-models
      as_of: '2026-12-29'
      basis: code
  sparse-gqa-fp8-cache:
    label: Sparse grouped attention with an FP8 cache
    rules:
    - cards: {compute_capability: ['9.0', '10.0', '10.3', '12.0', '12.1'], gfx_target: [gfx942, gfx950]}
      status: supported
      source: vllm-models
      as_of: '2026-12-29'
      basis: code
  compressed-attention:
    label: Compressed attention
    rules:
    - cards: {compute_capability: ['9.0', '10.0', '10.3', '12.0', '12.1']}
      status: supported
      note: The default back end keeps this cache in FP8, even where 16 bits are asked for.
      source: vllm-models
      as_of: '2026-12-29'
      basis: code
    - cards: {gfx_target: [gfx942, gfx950], architecture: [xe2]}
      status: supported
      source: vllm-models
      as_of: '2026-12-29'
      basis: code
    - cards: {compute_capability: ['7.5', '8.0', '8.6', '8.9']}
      status: unsupported
      note: Its back ends need compute capability 9.0.
      source: vllm-models
      as_of: '2026-12-29'
      basis: code
  linear-attention:
    label: Linear attention and Mamba layers
    covers: [kda, mamba2]
    rules:
    - cards: {compute_capability: ['>=8.0'], gfx_target: [gfx90a, gfx942, gfx950, gfx1100, gfx1101,
          gfx1151, gfx1200, gfx1201], architecture: [xe2]}
      status: supported
      source: vllm-models
      as_of: '2026-12-29'
      basis: code
    - cards: {compute_capability: ['7.5']}
      status: partial
      note: These layers run on Triton kernels. vLLM does not refuse the card, but it is below Triton's
        stated minimum.
      source: vllm-models
      as_of: '2026-12-29'
      basis: derived
  attention-sinks:
    label: Attention sinks and chunked attention
    covers: [chunked-attention]
    rules:
    - cards: {compute_capability: ['>=7.5'], gfx_target: [gfx90a, gfx942, gfx950, gfx1100, gfx1101,
          gfx1151, gfx1200, gfx1201], architecture: [xe2]}
      status: supported
      source: vllm-attention
      as_of: '2026-12-29'
      basis: code
  attention-sinks-fp8-cache:
    label: Attention sinks with an FP8 cache
    rules:
    - cards: {compute_capability: ['>=8.9'], gfx_target: [gfx90a, gfx942, gfx950, gfx1100, gfx1101,
          gfx1151, gfx1200, gfx1201], architecture: [xe2]}
      status: supported
      source: vllm-attention
      as_of: '2026-12-29'
      basis: code
    - cards: {compute_capability: ['7.5', '8.0', '8.6']}
      status: unsupported
      note: Only the Triton back end has sinks on this card, and its FP8 cache needs compute capability
        8.9. Use the 16-bit cache.
      source: vllm-attention
      as_of: '2026-12-29'
      basis: code
defaults:
  batched-tokens:
  - value: 16384
    min_memory_gib: 160
    source: vllm-defaults
    as_of: '2026-12-29'
  - value: 8192
    min_memory_gib: 70
    cards: {vendor: [NVIDIA, AMD, Intel], excluding: [a100-pcie-80gb, a100-sxm4-80gb, dgx-spark-gb10]}
    source: vllm-defaults
    as_of: '2026-12-29'
  - value: 2048
    source: vllm-defaults
    as_of: '2026-12-29'
  sequences:
  - value: 1024
    min_memory_gib: 70
    cards: {vendor: [NVIDIA, AMD, Intel], excluding: [a100-pcie-80gb, a100-sxm4-80gb, dgx-spark-gb10]}
    source: vllm-defaults
    as_of: '2026-12-29'
  - value: 256
    source: vllm-defaults
    as_of: '2026-12-29'
  memory-margin-gib:
  - value: 1
    cards: {vendor: [NVIDIA]}
    source: vllm-defaults
    as_of: '2026-12-29'
  - value: 3
    cards: {vendor: [AMD]}
    source: vllm-defaults
    as_of: '2026-12-29'
model_limits:
  no-fp16:
    model_types: [gemma2, gemma3, gemma3_text, glm4, shieldgemma2]
    note: vLLM refuses to run this model in FP16, where it is unstable. Use BF16 on a card that has
      it, or llama.cpp.
    fallback: This card has no BF16 and vLLM refuses FP16 for this model, so it runs in FP32, which
      doubles the weights and the cache.
    source: vllm-defaults
    as_of: '2026-12-29'
