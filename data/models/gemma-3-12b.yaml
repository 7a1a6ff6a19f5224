name: Gemma 3 12B
aliases: [gemma 12b]
source_url: https://github.com/Lightning-AI/litgpt/blob/26857050fe3ff627cd714fe92f5838f51a3d5efa/litgpt/config.py
credit: Dimensions by Google, read from the model table in Lightning-AI/litgpt. Parameter counts are
  calculated from them.
note: The size of the vision tower comes from KerasHub totals.
native_format: bf16
repositories:
  bf16: google/gemma-3-12b-it
model_type: gemma3
max_context: 131072
layers: 48
hidden: 3840
intermediate: 15360
vocab: 262144
attention:
  heads: 16
  kv_heads: 8
  head_dim: 256
  sliding:
    layers: 40
    window: 1024
params:
  embedding: 1006632960
  attention: 2264924160
  dense_mlp: 8493465600
  other: 765696
  vision: 421290864
