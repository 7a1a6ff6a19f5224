name: Qwen3.5 397B-A17B
aliases: [qwen3.5 397b, qwen 397b]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/Qwen--Qwen3.5-397B-A17B_config.json
credit: Dimensions by Qwen, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
note: The size of the vision tower is approximate. The extra layer for multi-token prediction is left
  out.
native_format: bf16
repositories:
  bf16: Qwen/Qwen3.5-397B-A17B
  fp8: Qwen/Qwen3.5-397B-A17B-FP8
model_type: qwen3_5_moe
max_context: 262144
layers: 60
hidden: 4096
vocab: 248320
attention:
  heads: 32
  kv_heads: 2
  head_dim: 256
  linear:
    layers: 45
    state_bytes: 195379200
experts:
  count: 512
  per_token: 10
  intermediate: 1024
  shared_intermediate: 1024
params:
  embedding: 1017118720
  lm_head: 1017118720
  attention: 6857687040
  dense_mlp: 754974720
  experts: 386547056640
  other: 152148736
  vision: 455602176
