name: AWQ 4-bit
order: 60
summary: 4-bit matrices, with a scale and a zero point for every 128 weights. Embeddings stay at 16
  bits.
source_url: https://github.com/vllm-project/vllm/blob/06c7dadaf83664fad4250145de2e43e34a6249df/docs/features/quantization/README.md
bits_per_weight: 4.15625
covers: linear
group_size: 128
engines:
  vllm:
    feature: awq
  transformers:
    unverified: true
