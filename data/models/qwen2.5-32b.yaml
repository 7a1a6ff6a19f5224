name: Qwen2.5 32B
source_url: https://github.com/sgl-project/ome/blob/17b77edad23bae262e0c9adb7f12039397a5d33d/pkg/hfutil/modelconfig/testdata/qwen2.5_32b.json
credit: Dimensions by Qwen, read from a copy in sgl-project/ome. Parameter counts are calculated from
  them.
note: The context limit is that of the base checkpoint. An Instruct build may allow less.
native_format: bf16
repositories:
  bf16: Qwen/Qwen2.5-32B-Instruct
model_type: qwen2
max_context: 131072
layers: 64
hidden: 5120
intermediate: 27648
vocab: 152064
attention:
  heads: 40
  kv_heads: 8
  head_dim: 128
params:
  embedding: 778567680
  lm_head: 778567680
  attention: 4026531840
  dense_mlp: 27179089920
  other: 1119232
