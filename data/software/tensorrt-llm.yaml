name: TensorRT-LLM
aliases: [TensorRT, TRT-LLM]
order: 70
vendor: NVIDIA
rules:
- cards: {compute_capability: ['10.0', '10.3', '12.1']}
  status: supported
  source: trtllm-hardware
  as_of: '2026-12-25'
- cards: {compute_capability: ['9.0']}
  status: supported
  note: The list names cards of this architecture, though not every one.
  source: trtllm-hardware
  as_of: '2026-12-25'
- cards: {compute_capability: ['8.0']}
  status: supported
  note: The list names cards of this architecture, though not every one.
  source: trtllm-hardware
  as_of: '2026-12-25'
- cards: {gpu: [l40, l40s]}
  status: supported
  source: trtllm-hardware
  as_of: '2026-12-25'
- cards: {compute_capability: [<=7.0, '7.5']}
  status: unsupported
  note: The list of hardware starts with Ampere.
  source: trtllm-hardware
  as_of: '2026-12-25'
  basis: derived
- cards: {compute_capability: ['8.6', '8.9', '12.0'], excluding: [l40, l40s]}
  status: partial
  note: Other cards of this generation are listed, and no failure is known on this one.
  source: trtllm-hardware
  as_of: '2026-12-25'
  basis: derived
features:
  fp8-kv-cache:
    label: FP8 KV cache
    rules:
    - cards: {compute_capability: ['8.0', '8.6', '8.9', '9.0', '10.0', '10.3', '12.0']}
      status: supported
      note: Not every model has it.
      source: trtllm-quantisation
      as_of: '2026-12-25'
  fp8-block-scaling:
    label: FP8 block scaling
    rules:
    - cards: {compute_capability: ['9.0', '10.0', '10.3']}
      status: supported
      note: Not every model has it.
      source: trtllm-quantisation
      as_of: '2026-12-25'
    - cards: {compute_capability: ['8.0', '8.6', '8.9', '12.0']}
      status: unsupported
      source: trtllm-quantisation
      as_of: '2026-12-25'
  fp8-per-tensor:
    label: FP8 per-tensor
    rules:
    - cards: {compute_capability: ['8.9', '9.0', '10.0', '10.3', '12.0']}
      status: supported
      note: Not every model has it.
      source: trtllm-quantisation
      as_of: '2026-12-25'
    - cards: {compute_capability: ['8.0', '8.6']}
      status: unsupported
      source: trtllm-quantisation
      as_of: '2026-12-25'
  fp8-row-wise:
    label: FP8 row-wise
    rules:
    - cards: {compute_capability: ['9.0']}
      status: supported
      note: Not every model has it.
      source: trtllm-quantisation
      as_of: '2026-12-25'
    - cards: {compute_capability: ['8.0', '8.6', '8.9', '10.0', '10.3', '12.0']}
      status: unsupported
      source: trtllm-quantisation
      as_of: '2026-12-25'
  mxfp4:
    label: MXFP4
    rules:
    - cards: {compute_capability: ['10.0', '10.3', '12.0']}
      status: supported
      note: Not every model has it.
      source: trtllm-quantisation
      as_of: '2026-12-25'
    - cards: {compute_capability: ['8.0', '8.6', '8.9', '9.0']}
      status: unsupported
      source: trtllm-quantisation
      as_of: '2026-12-25'
  nvfp4:
    label: NVFP4
    rules:
    - cards: {compute_capability: ['10.0', '10.3', '12.0']}
      status: supported
      note: Not every model has it.
      source: trtllm-quantisation
      as_of: '2026-12-25'
    - cards: {compute_capability: ['8.0', '8.6', '8.9', '9.0']}
      status: unsupported
      source: trtllm-quantisation
      as_of: '2026-12-25'
  w4a16:
    label: AWQ and GPTQ with 16-bit activations
    rules:
    - cards: {compute_capability: ['8.0', '8.6', '8.9', '9.0']}
      status: supported
      note: Not every model has it.
      source: trtllm-quantisation
      as_of: '2026-12-25'
    - cards: {compute_capability: ['12.0']}
      status: unsupported
      source: trtllm-quantisation
      as_of: '2026-12-25'
  w4a8:
    label: AWQ and GPTQ with 8-bit activations
    rules:
    - cards: {compute_capability: ['8.9', '9.0']}
      status: supported
      note: Not every model has it.
      source: trtllm-quantisation
      as_of: '2026-12-25'
    - cards: {compute_capability: ['8.0', '8.6', '12.0']}
      status: unsupported
      source: trtllm-quantisation
      as_of: '2026-12-25'
