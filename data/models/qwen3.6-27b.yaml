name: Qwen3.6 27B
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/nvidia--Qwen3.6-27B-NVFP4_config.json
credit: Dimensions by Qwen, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
note: The dimensions were read from a quantised build. The size of the vision tower is approximate.
  The extra layer for multi-token prediction is left out.
native_format: bf16
repositories:
  bf16: Qwen/Qwen3.6-27B
  fp8: Qwen/Qwen3.6-27B-FP8
model_type: qwen3_5
max_context: 262144
layers: 64
hidden: 5120
intermediate: 17408
vocab: 248320
attention:
  heads: 24
  kv_heads: 4
  head_dim: 256
  linear:
    layers: 48
    state_bytes: 156893184
params:
  embedding: 1271398400
  lm_head: 1271398400
  attention: 7214202880
  dense_mlp: 17112760320
  other: 26238464
  vision: 460320768
