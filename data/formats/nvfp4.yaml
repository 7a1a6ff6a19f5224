name: NVFP4
order: 100
summary: 4-bit floating point with 8-bit scales. Builds differ in the layers that they quantise, and
  no measurement checks this size.
source_url: https://github.com/vllm-project/vllm/blob/06c7dadaf83664fad4250145de2e43e34a6249df/docs/features/quantization/README.md
bits_per_weight: 4.5
covers: linear
engines:
  vllm:
    feature: nvfp4
    tensor_format: fp4
    unaccelerated: This card cannot compute in FP4. The weights load and save memory, but the arithmetic
      is 16-bit.
