name: MiniMax M2.7
aliases: [minimax 2.7]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/MiniMaxAI--MiniMax-M2.7_config.json
credit: Dimensions by MiniMax, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are
  calculated from them.
native_format: fp8
repositories:
  fp8: MiniMaxAI/MiniMax-M2.7
model_type: minimax_m2
max_context: 204800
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
