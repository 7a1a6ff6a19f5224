name: FP8
order: 30
summary: 8-bit floating point in the attention and MLP matrices. Embeddings and norms stay at 16 bits.
source_url: https://github.com/vllm-project/vllm/blob/06c7dadaf83664fad4250145de2e43e34a6249df/docs/features/quantization/README.md
bits_per_weight: 8
covers: linear
engines:
  vllm:
    feature: fp8
    fallback: fp8-weight-only
    tensor_format: fp8
    unaccelerated: This card cannot compute in FP8. The weights load and save memory, but the arithmetic
      is 16-bit.
  transformers:
    unverified: true
