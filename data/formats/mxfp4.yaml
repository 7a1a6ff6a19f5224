name: MXFP4
order: 90
summary: 4-bit experts in blocks of 32. The other weights are 16-bit, or 8-bit in a GGUF file. vLLM
  was measured to load 6 to 9% more than that.
source_url: https://github.com/openai/gpt-oss/blob/7b583341fe16729127f6d5b94a7b09ccae97e1a1/README.md
bits_per_weight: 4.25
covers: experts
engines:
  vllm:
    feature: mxfp4
    tensor_format: fp4
    unaccelerated: This card cannot compute in FP4. The weights load and save memory, but the arithmetic
      is 16-bit.
    overhead: 1.07
  llama.cpp:
    rest_bits: 8.5
  mlx: {}
  transformers:
    unverified: true
