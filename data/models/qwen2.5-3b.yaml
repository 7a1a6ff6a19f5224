name: Qwen2.5 3B
aliases: [qwen 3b]
source_url: https://github.com/sgl-project/ome/blob/17b77edad23bae262e0c9adb7f12039397a5d33d/pkg/hfutil/modelconfig/testdata/qwen2.5_3b.json
credit: Dimensions by Qwen, read from a copy in sgl-project/ome. Parameter counts are calculated from
  them.
native_format: bf16
repositories:
  bf16: Qwen/Qwen2.5-3B-Instruct
model_type: qwen2
max_context: 32768
layers: 36
hidden: 2048
intermediate: 11008
vocab: 151936
attention:
  heads: 16
  kv_heads: 2
  head_dim: 128
params:
  embedding: 311164928
  attention: 339738624
  dense_mlp: 2434793472
  other: 241664
