name: Gemma 4 31B
aliases: [gemma 31b]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/nvidia--Gemma-4-31B-IT-NVFP4_config.json
credit: Dimensions by Google, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
note: The dimensions were read from a quantised build. The size of the vision tower is approximate.
native_format: bf16
repositories:
  bf16: google/gemma-4-31B-it
model_type: gemma4
max_context: 262144
layers: 60
hidden: 5376
intermediate: 21504
vocab: 262144
attention:
  heads: 32
  kv_heads: 16
  head_dim: 256
  full_kv_heads: 4
  full_head_dim: 512
  sliding:
    layers: 50
    window: 1024
params:
  embedding: 1409286144
  attention: 8477736960
  dense_mlp: 20808990720
  other: 1331456
  vision: 575612928
