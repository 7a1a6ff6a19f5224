name: Qwen3 0.6B
aliases: [qwen 0.6b]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/Qwen--Qwen3-0.6B_config.json
credit: Dimensions by Qwen, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
native_format: bf16
repositories:
  bf16: Qwen/Qwen3-0.6B
model_type: qwen3
max_context: 40960
layers: 28
hidden: 1024
intermediate: 3072
vocab: 151936
attention:
  heads: 16
  kv_heads: 8
  head_dim: 128
params:
  embedding: 155582464
  attention: 176160768
  dense_mlp: 264241152
  other: 65536
