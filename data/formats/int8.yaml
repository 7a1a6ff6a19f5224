name: INT8
order: 40
summary: 8-bit integers in the attention and MLP matrices. Embeddings and norms stay at 16 bits.
source_url: https://github.com/vllm-project/vllm/blob/06c7dadaf83664fad4250145de2e43e34a6249df/docs/features/quantization/README.md
bits_per_weight: 8
covers: linear
engines:
  vllm:
    feature: int8
    tensor_format: int8
  transformers:
    software: bitsandbytes
    feature: int8
