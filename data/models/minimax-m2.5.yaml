name: MiniMax M2.5
aliases: [minimax 2.5]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/MiniMaxAI--MiniMax-M2.7_config.json
credit: Released by MiniMax. The dimensions are those of MiniMax M2.7, which has the same layers and
  size in the catalogue of llmfit 1.1.17 (MIT).
note: 'Its own configuration was not seen: its dimensions and format are taken from MiniMax M2.7.'
native_format: fp8
repositories:
  fp8: MiniMaxAI/MiniMax-M2.5
model_type: minimax_m2
max_context: 196608
layers: 62
hidden: 3072
intermediate: 1536
vocab: 200064
attention:
  heads: 48
  kv_heads: 8
  head_dim: 128
experts:
  count: 256
  per_token: 8
  intermediate: 1536
params:
  embedding: 614596608
  lm_head: 614596608
  attention: 2730491904
  experts: 224680476672
  other: 49158656
