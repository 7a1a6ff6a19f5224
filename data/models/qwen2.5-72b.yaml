name: Qwen2.5 72B
aliases: [qwen 72b]
source_url: https://github.com/sgl-project/ome/blob/17b77edad23bae262e0c9adb7f12039397a5d33d/pkg/hfutil/modelconfig/testdata/qwen2.5_72b.json
credit: Dimensions by Qwen, read from a copy in sgl-project/ome. Parameter counts are calculated from
  them.
note: The context limit is that of the base checkpoint. An Instruct build may allow less.
native_format: bf16
repositories:
  bf16: Qwen/Qwen2.5-72B-Instruct
model_type: qwen2
max_context: 131072
layers: 80
hidden: 8192
intermediate: 29568
vocab: 152064
attention:
  heads: 64
  kv_heads: 8
  head_dim: 128
params:
  embedding: 1245708288
  lm_head: 1245708288
  attention: 12079595520
  dense_mlp: 58133053440
  other: 2138112
