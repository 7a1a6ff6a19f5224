name: Qwen3 1.7B
aliases: [qwen 1.7b]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/Qwen--Qwen3-1.7B_config.json
credit: Dimensions by Qwen, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
native_format: bf16
repositories:
  bf16: Qwen/Qwen3-1.7B
model_type: qwen3
max_context: 40960
layers: 28
hidden: 2048
intermediate: 6144
vocab: 151936
attention:
  heads: 16
  kv_heads: 8
  head_dim: 128
params:
  embedding: 311164928
  attention: 352321536
  dense_mlp: 1056964608
  other: 123904
