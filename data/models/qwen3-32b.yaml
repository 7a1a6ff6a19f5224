name: Qwen3 32B
aliases: [qwen 32b]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/Qwen--Qwen3-32B_config.json
credit: Dimensions by Qwen, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
native_format: bf16
repositories:
  bf16: Qwen/Qwen3-32B
  fp8: Qwen/Qwen3-32B-FP8
  awq4: Qwen/Qwen3-32B-AWQ
  nvfp4: nvidia/Qwen3-32B-NVFP4
model_type: qwen3
max_context: 40960
layers: 64
hidden: 5120
intermediate: 25600
vocab: 151936
attention:
  heads: 64
  kv_heads: 8
  head_dim: 128
params:
  embedding: 777912320
  lm_head: 777912320
  attention: 6039797760
  dense_mlp: 25165824000
  other: 676864
