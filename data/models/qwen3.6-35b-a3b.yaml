name: Qwen3.6 35B-A3B
aliases: [qwen3.6 35b]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/nvidia--Qwen3.6-35B-A3B-NVFP4_config.json
credit: Dimensions by Qwen, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
note: The dimensions were read from a quantised build. The size of the vision tower is approximate.
  The extra layer for multi-token prediction is left out.
native_format: bf16
repositories:
  bf16: Qwen/Qwen3.6-35B-A3B
model_type: qwen3_5_moe
max_context: 262144
layers: 40
hidden: 2048
vocab: 248320
attention:
  heads: 16
  kv_heads: 2
  head_dim: 256
  linear:
    layers: 30
    state_bytes: 65863680
experts:
  count: 256
  per_token: 8
  intermediate: 512
  shared_intermediate: 512
params:
  embedding: 508559360
  lm_head: 508559360
  attention: 1279262720
  dense_mlp: 125829120
  experts: 32212254720
  other: 26063488
  vision: 446164992
