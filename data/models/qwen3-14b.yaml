name: Qwen3 14B
aliases: [qwen 14b]
source_url: https://github.com/inference-sim/inference-sim/blob/f90a1e3a6787da17c2cd463dab6fb2660b1b1760/model_configs/qwen3-14b/config.json
credit: Dimensions by Qwen, read from a copy in inference-sim/inference-sim. Parameter counts are
  calculated from them.
native_format: bf16
repositories:
  bf16: Qwen/Qwen3-14B
  fp8: Qwen/Qwen3-14B-FP8
  awq4: Qwen/Qwen3-14B-AWQ
model_type: qwen3
max_context: 40960
layers: 40
hidden: 5120
intermediate: 17408
vocab: 151936
attention:
  heads: 40
  kv_heads: 8
  head_dim: 128
params:
  embedding: 777912320
  lm_head: 777912320
  attention: 2516582400
  dense_mlp: 10695475200
  other: 424960
