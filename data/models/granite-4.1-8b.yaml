name: Granite 4.1 8B
aliases: [granite 8b]
credit: Dimensions by IBM, read from the catalogue in llmfit 1.1.17 (MIT). Parameter counts are calculated
  from them.
note: The released configuration was not seen, so small details may differ. Its embeddings are counted
  twice, as published, though they may be tied.
native_format: bf16
repositories:
  bf16: ibm-granite/granite-4.1-8b
model_type: granite
max_context: 131072
layers: 40
hidden: 4096
intermediate: 12800
vocab: 100352
attention:
  heads: 32
  kv_heads: 8
  head_dim: 128
params:
  embedding: 411041792
  lm_head: 411041792
  attention: 1677721600
  dense_mlp: 6291456000
  other: 331776
