name: BF16
order: 10
summary: 16 bits for every weight, as most models are released.
source_url: https://github.com/vllm-project/vllm/issues/1157
bits_per_weight: 16
covers: linear
engines:
  vllm:
    tensor_format: bf16
    unaccelerated: This card has no BF16, so the weights must run as FP16, which takes the same memory.
  llama.cpp: {}
  mlx: {}
  transformers:
    tensor_format: bf16
    unaccelerated: This card has no BF16, so the weights must run as FP16, which takes the same memory.
