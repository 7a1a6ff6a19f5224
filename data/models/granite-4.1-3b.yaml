name: Granite 4.1 3B
aliases: [granite 3b]
credit: Dimensions by IBM, read from the catalogue in llmfit 1.1.17 (MIT). Parameter counts are calculated
  from them.
note: The released configuration was not seen, so small details may differ.
native_format: bf16
repositories:
  bf16: ibm-granite/granite-4.1-3b
model_type: granite
max_context: 131072
layers: 40
hidden: 2560
intermediate: 8192
vocab: 100352
attention:
  heads: 40
  kv_heads: 8
  head_dim: 64
params:
  embedding: 256901120
  attention: 629145600
  dense_mlp: 2516582400
  other: 207360
