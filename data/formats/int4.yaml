name: INT4
order: 75
summary: 4-bit matrices as compressed-tensors stores them (W4A16), with a scale for every 128 weights.
  Embeddings stay at 16 bits.
  vLLM runs it with the kernels of GPTQ.
source_url: https://github.com/vllm-project/vllm/blob/06c7dadaf83664fad4250145de2e43e34a6249df/docs/features/quantization/README.md
bits_per_weight: 4.125
covers: linear
group_size: 128
engines:
  vllm:
    feature: gptq
  transformers:
    unverified: true
