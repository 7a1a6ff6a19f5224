name: Gemma 4 26B-A4B
aliases: [gemma 4 26b, gemma 26b]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/google--gemma-4-26B-A4B_config.json
credit: Dimensions by Google, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
note: The size of the vision tower is approximate.
native_format: bf16
repositories:
  bf16: google/gemma-4-26B-A4B-it
model_type: gemma4
max_context: 262144
layers: 30
hidden: 2816
intermediate: 2112
vocab: 262144
attention:
  heads: 16
  kv_heads: 8
  head_dim: 256
  full_kv_heads: 2
  full_head_dim: 512
  sliding:
    layers: 25
    window: 1024
experts:
  count: 128
  per_token: 8
  intermediate: 704
  shared_intermediate: 2112
params:
  embedding: 738197504
  attention: 1110179840
  dense_mlp: 535265280
  experts: 22837985280
  other: 11172096
  vision: 572663808
