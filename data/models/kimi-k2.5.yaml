name: Kimi K2.5
aliases: [kimi 2.5]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/moonshotai--Kimi-K2.5_config.json
credit: Dimensions by Moonshot AI, read from a copy in ai-dynamo/aiconfigurator. Parameter counts
  are calculated from them.
note: The size of the vision tower is approximate. It is released with 4-bit experts, and its other
  matrices in BF16.
native_format: int4
native_bits:
  attention: 16
  dense_mlp: 16
  experts: 4.5
repositories:
  int4: moonshotai/Kimi-K2.5
model_type: kimi_k25
max_context: 262144
layers: 61
hidden: 7168
intermediate: 18432
vocab: 163840
attention:
  heads: 64
  kv_heads: 64
  head_dim: 192
  latent:
    kv_lora_rank: 512
    rope_dim: 64
experts:
  count: 384
  per_token: 8
  intermediate: 2048
  shared_intermediate: 2048
params:
  embedding: 1174405120
  lm_head: 1174405120
  attention: 6168444928
  dense_mlp: 3038773248
  experts: 1014686023680
  other: 166180352
  vision: 465334272
