name: Ministral 3 8B
aliases: [ministral-3-8b-instruct-2512]
credit: Dimensions by Mistral AI, read from the defaults of its class in Transformers 5.27.1. Parameter
  counts are calculated from them.
note: The released configuration was not seen, so its format and small details may differ. The vision tower is left
  out. No published count checks these dimensions.
native_format: bf16
repositories:
  bf16: mistralai/Ministral-3-8B-Instruct-2512
model_type: ministral3
max_context: 262144
layers: 34
hidden: 4096
intermediate: 14336
vocab: 131072
attention:
  heads: 32
  kv_heads: 8
  head_dim: 128
params:
  embedding: 536870912
  lm_head: 536870912
  attention: 1426063360
  dense_mlp: 5989466112
  other: 282624
