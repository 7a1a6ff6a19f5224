name: Kimi K2.6
aliases: [kimi 2.6]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/moonshotai--Kimi-K2.5_config.json
credit: Released by Moonshot AI. The dimensions are those of Kimi K2.5, which has the same layers
  and size in the catalogue of llmfit 1.1.17 (MIT).
note: 'Its own configuration was not seen: its dimensions and format are taken from Kimi K2.5.'
native_format: int4
native_bits:
  attention: 16
  dense_mlp: 16
  experts: 4.5
repositories:
  int4: moonshotai/Kimi-K2.6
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
