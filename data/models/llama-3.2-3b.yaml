name: Llama 3.2 3B
aliases: [llama 3b]
source_url: https://github.com/sgl-project/ome/blob/17b77edad23bae262e0c9adb7f12039397a5d33d/pkg/hfutil/modelconfig/testdata/llama3_2_3b.json
credit: Dimensions by Meta, read from a copy in sgl-project/ome. Parameter counts are calculated from
  them.
native_format: bf16
repositories:
  bf16: meta-llama/Llama-3.2-3B-Instruct
model_type: llama
max_context: 131072
layers: 28
hidden: 3072
intermediate: 8192
vocab: 128256
attention:
  heads: 24
  kv_heads: 8
  head_dim: 128
params:
  embedding: 394002432
  attention: 704643072
  dense_mlp: 2113929216
  other: 175104
