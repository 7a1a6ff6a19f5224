name: Llama 3.1 405B
aliases: [llama 405b]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/meta-llama--Meta-Llama-3.1-405B_config.json
credit: Dimensions by Meta, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
native_format: bf16
repositories:
  bf16: meta-llama/Llama-3.1-405B-Instruct
  fp8: meta-llama/Llama-3.1-405B-Instruct-FP8
model_type: llama
max_context: 131072
layers: 126
hidden: 16384
intermediate: 53248
vocab: 128256
attention:
  heads: 128
  kv_heads: 8
  head_dim: 128
params:
  embedding: 2101346304
  lm_head: 2101346304
  attention: 71873593344
  dense_mlp: 329772957696
  other: 4145152
