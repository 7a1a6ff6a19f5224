name: Mistral 7B v0.1
source_url: https://github.com/sgl-project/ome/blob/17b77edad23bae262e0c9adb7f12039397a5d33d/pkg/hfutil/modelconfig/testdata/mistral.json
credit: Dimensions by Mistral AI, read from a copy in sgl-project/ome. Parameter counts are calculated
  from them.
native_format: bf16
repositories:
  bf16: mistralai/Mistral-7B-Instruct-v0.1
model_type: mistral
max_context: 32768
layers: 32
hidden: 4096
intermediate: 14336
vocab: 32000
attention:
  heads: 32
  kv_heads: 8
  head_dim: 128
  sliding:
    layers: 32
    window: 4096
params:
  embedding: 131072000
  lm_head: 131072000
  attention: 1342177280
  dense_mlp: 5637144576
  other: 266240
