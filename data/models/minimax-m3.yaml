name: MiniMax M3
aliases: [minimax 3]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/MiniMaxAI--MiniMax-M3_config.json
credit: Dimensions by MiniMax, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are
  calculated from them.
note: The vision tower is left out.
native_format: bf16
repositories:
  bf16: MiniMaxAI/MiniMax-M3
model_type: minimax_m3
max_context: 1048576
layers: 60
hidden: 6144
intermediate: 12288
vocab: 200064
attention:
  heads: 64
  kv_heads: 4
  head_dim: 128
  sparse:
    layers: 57
    top_k: 2048
    index_layers: 57
    index_dim: 128
experts:
  count: 128
  per_token: 4
  intermediate: 3072
  shared_intermediate: 3072
params:
  embedding: 1229193216
  lm_head: 1229193216
  attention: 6641418240
  dense_mlp: 3906994176
  experts: 413122166784
  other: 45585408
