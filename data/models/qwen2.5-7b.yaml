name: Qwen2.5 7B
aliases: [qwen 7b]
source_url: https://github.com/inference-sim/inference-sim/blob/f90a1e3a6787da17c2cd463dab6fb2660b1b1760/model_configs/qwen2.5-7b-instruct/config.json
credit: Dimensions by Qwen, read from a copy in inference-sim/inference-sim. Parameter counts are
  calculated from them.
note: Its configuration names a sliding window but turns it off.
native_format: bf16
repositories:
  bf16: Qwen/Qwen2.5-7B-Instruct
model_type: qwen2
max_context: 32768
layers: 28
hidden: 3584
intermediate: 18944
vocab: 152064
attention:
  heads: 28
  kv_heads: 4
  head_dim: 128
params:
  embedding: 544997376
  lm_head: 544997376
  attention: 822083584
  dense_mlp: 5703204864
  other: 333312
