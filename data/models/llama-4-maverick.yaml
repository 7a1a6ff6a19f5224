name: Llama 4 Maverick
aliases: [llama maverick, llama 4 maverick 17b, llama-4-maverick-17b-128e-instruct]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/meta-llama--Llama-4-Maverick-17B-128E-Instruct_config.json
credit: Dimensions by Meta, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
note: The vision tower is what the published count leaves over.
native_format: bf16
repositories:
  bf16: meta-llama/Llama-4-Maverick-17B-128E-Instruct
  fp8: meta-llama/Llama-4-Maverick-17B-128E-Instruct-FP8
model_type: llama4
max_context: 1048576
layers: 48
hidden: 5120
intermediate: 16384
vocab: 202048
attention:
  heads: 40
  kv_heads: 8
  head_dim: 128
  sliding:
    layers: 36
    window: 8192
    chunked: true
experts:
  count: 128
  per_token: 1
  intermediate: 8192
  shared_intermediate: 8192
params:
  embedding: 1034485760
  lm_head: 1034485760
  attention: 3019898880
  dense_mlp: 9059696640
  experts: 386547056640
  other: 16225280
  vision: 871932416
