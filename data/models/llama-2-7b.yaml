name: Llama 2 7B
aliases: [llama 7b]
source_url: https://github.com/inference-sim/inference-sim/blob/f90a1e3a6787da17c2cd463dab6fb2660b1b1760/model_configs/llama-2-7b-hf/config.json
credit: Dimensions by Meta, read from a copy in inference-sim/inference-sim. Parameter counts are
  calculated from them.
native_format: fp16
repositories:
  fp16: meta-llama/Llama-2-7b-chat-hf
model_type: llama
max_context: 4096
layers: 32
hidden: 4096
intermediate: 11008
vocab: 32000
attention:
  heads: 32
  kv_heads: 32
  head_dim: 128
params:
  embedding: 131072000
  lm_head: 131072000
  attention: 2147483648
  dense_mlp: 4328521728
  other: 266240
