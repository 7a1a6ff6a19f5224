name: GPTQ 8-bit
order: 50
summary: 8-bit matrices, with a scale and a zero point for every 128 weights.
source_url: https://github.com/vllm-project/vllm/blob/06c7dadaf83664fad4250145de2e43e34a6249df/docs/features/quantization/README.md
bits_per_weight: 8.1875
covers: linear
group_size: 128
engines:
  vllm:
    feature: gptq
  transformers:
    unverified: true
