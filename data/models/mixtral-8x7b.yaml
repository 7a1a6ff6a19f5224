name: Mixtral 8x7B
aliases: [mixtral, mixtral 8x7b v0.1]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/mistralai--Mixtral-8x7B-v0.1_config.json
credit: Dimensions by Mistral AI, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are
  calculated from them.
native_format: bf16
repositories:
  bf16: mistralai/Mixtral-8x7B-Instruct-v0.1
model_type: mixtral
max_context: 32768
layers: 32
hidden: 4096
intermediate: 14336
vocab: 32000
attention:
  heads: 32
  kv_heads: 8
  head_dim: 128
experts:
  count: 8
  per_token: 2
  intermediate: 14336
params:
  embedding: 131072000
  lm_head: 131072000
  attention: 1342177280
  experts: 45097156608
  other: 1314816
