name: Llama 3.1 70B
aliases: [llama 3 70b]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/meta-llama--Meta-Llama-3.1-70B_config.json
credit: Dimensions by Meta, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
native_format: bf16
repositories:
  bf16: meta-llama/Llama-3.1-70B-Instruct
model_type: llama
max_context: 131072
layers: 80
hidden: 8192
intermediate: 28672
vocab: 128256
attention:
  heads: 64
  kv_heads: 8
  head_dim: 128
params:
  embedding: 1050673152
  lm_head: 1050673152
  attention: 12079595520
  dense_mlp: 56371445760
  other: 1318912
