name: Mistral NeMo 12B
aliases: [mistral nemo, nemo 12b, mistral-nemo-instruct-2407]
source_url: https://github.com/inference-sim/inference-sim/blob/f90a1e3a6787da17c2cd463dab6fb2660b1b1760/model_configs/mistral-nemo-instruct-2407/config.json
credit: Dimensions by Mistral AI, read from a copy in inference-sim/inference-sim. Parameter counts
  are calculated from them.
native_format: bf16
repositories:
  bf16: mistralai/Mistral-Nemo-Instruct-2407
model_type: mistral
max_context: 131072
layers: 40
hidden: 5120
intermediate: 14336
vocab: 131072
attention:
  heads: 32
  kv_heads: 8
  head_dim: 128
params:
  embedding: 671088640
  lm_head: 671088640
  attention: 2097152000
  dense_mlp: 8808038400
  other: 414720
