name: Qwen3.5 122B-A10B
aliases: [qwen3.5 122b, qwen 122b]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/Qwen--Qwen3.5-122B-A10B_config.json
credit: Dimensions by Qwen, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
note: The size of the vision tower is approximate. The extra layer for multi-token prediction is left
  out.
native_format: bf16
repositories:
  bf16: Qwen/Qwen3.5-122B-A10B
  fp8: Qwen/Qwen3.5-122B-A10B-FP8
model_type: qwen3_5_moe
max_context: 262144
layers: 48
hidden: 3072
vocab: 248320
attention:
  heads: 32
  kv_heads: 2
  head_dim: 256
  linear:
    layers: 36
    state_bytes: 156303360
experts:
  count: 256
  per_token: 8
  intermediate: 1024
  shared_intermediate: 1024
params:
  embedding: 762839040
  lm_head: 762839040
  attention: 4114612224
  dense_mlp: 452984832
  experts: 115964116992
  other: 53987328
  vision: 450883584
