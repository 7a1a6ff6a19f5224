name: FP16
order: 20
summary: The size of BF16, and the 16-bit choice on cards that lack it.
source_url: https://github.com/vllm-project/vllm/issues/1157
bits_per_weight: 16
covers: linear
engines:
  vllm: {}
  llama.cpp: {}
  mlx: {}
  transformers: {}
