name: Qwen3 4B
aliases: [qwen 4b]
source_url: https://github.com/sgl-project/ome/blob/17b77edad23bae262e0c9adb7f12039397a5d33d/pkg/hfutil/modelconfig/testdata/qwen3_4b.json
credit: Dimensions by Qwen, read from a copy in sgl-project/ome. Parameter counts are calculated from
  them.
native_format: bf16
repositories:
  bf16: Qwen/Qwen3-4B
model_type: qwen3
max_context: 40960
layers: 36
hidden: 2560
intermediate: 9728
vocab: 151936
attention:
  heads: 32
  kv_heads: 8
  head_dim: 128
params:
  embedding: 388956160
  attention: 943718400
  dense_mlp: 2689597440
  other: 196096
