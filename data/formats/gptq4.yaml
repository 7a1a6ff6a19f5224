name: GPTQ 4-bit
order: 70
summary: The layout and size of AWQ, reached by another method.
source_url: https://github.com/vllm-project/vllm/blob/06c7dadaf83664fad4250145de2e43e34a6249df/docs/features/quantization/README.md
bits_per_weight: 4.15625
covers: linear
group_size: 128
engines:
  vllm:
    feature: gptq
  transformers:
    unverified: true
