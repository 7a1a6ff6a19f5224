name: example-32b
credit: Dimensions from the model's config.json. Parameter counts are calculated from them.
max_context: 40960
layers: 64
hidden: 5120
intermediate: 25600
vocab: 151936
attention:
  heads: 64
  kv_heads: 8
  head_dim: 128
params:
  embedding: 777912320
  lm_head: 777912320
  attention: 6039797760
  dense_mlp: 25165824000
  other: 676864
