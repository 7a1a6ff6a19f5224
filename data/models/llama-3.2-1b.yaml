name: Llama 3.2 1B
aliases: [llama 1b]
source_url: https://github.com/sgl-project/ome/blob/17b77edad23bae262e0c9adb7f12039397a5d33d/pkg/hfutil/modelconfig/testdata/llama3_2_1b.json
credit: Dimensions by Meta, read from a copy in sgl-project/ome. Parameter counts are calculated from
  them.
native_format: bf16
repositories:
  bf16: meta-llama/Llama-3.2-1B-Instruct
model_type: llama
max_context: 131072
layers: 16
hidden: 2048
intermediate: 8192
vocab: 128256
attention:
  heads: 32
  kv_heads: 8
  head_dim: 64
params:
  embedding: 262668288
  attention: 167772160
  dense_mlp: 805306368
  other: 67584
