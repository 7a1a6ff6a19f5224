name: Gemma 3 1B
aliases: [gemma 1b]
source_url: https://github.com/sgl-project/ome/blob/17b77edad23bae262e0c9adb7f12039397a5d33d/pkg/hfutil/modelconfig/testdata/gemma3_text.json
credit: Dimensions by Google, read from a copy in sgl-project/ome. Parameter counts are calculated
  from them.
native_format: bf16
repositories:
  bf16: google/gemma-3-1b-it
model_type: gemma3_text
max_context: 32768
layers: 26
hidden: 1152
intermediate: 6912
vocab: 262144
attention:
  heads: 4
  kv_heads: 1
  head_dim: 256
  sliding:
    layers: 22
    window: 512
params:
  embedding: 301989888
  attention: 76677120
  dense_mlp: 621084672
  other: 134272
