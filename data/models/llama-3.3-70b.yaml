name: Llama 3.3 70B
aliases: [llama 70b]
source_url: https://github.com/Lightning-AI/litgpt/blob/26857050fe3ff627cd714fe92f5838f51a3d5efa/litgpt/config.py
credit: Dimensions by Meta, read from the model table in Lightning-AI/litgpt. Parameter counts are
  calculated from them.
note: It has the dimensions of its predecessor of the same size.
native_format: bf16
repositories:
  bf16: meta-llama/Llama-3.3-70B-Instruct
  fp8: nvidia/Llama-3.3-70B-Instruct-FP8
model_type: llama
max_context: 131072
layers: 80
hidden: 8192
intermediate: 28672
vocab: 128256
attention:
  heads: 64
  kv_heads: 8
  head_dim: 128
params:
  embedding: 1050673152
  lm_head: 1050673152
  attention: 12079595520
  dense_mlp: 56371445760
  other: 1318912
