name: Qwen3 8B
aliases: [qwen 8b]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/Qwen--Qwen3-8B_config.json
credit: Dimensions by Qwen, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
native_format: bf16
repositories:
  bf16: Qwen/Qwen3-8B
  nvfp4: nvidia/Qwen3-8B-NVFP4
model_type: qwen3
max_context: 40960
layers: 36
hidden: 4096
intermediate: 12288
vocab: 151936
attention:
  heads: 32
  kv_heads: 8
  head_dim: 128
params:
  embedding: 622329856
  lm_head: 622329856
  attention: 1509949440
  dense_mlp: 5435817984
  other: 308224
