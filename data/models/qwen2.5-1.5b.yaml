name: Qwen2.5 1.5B
aliases: [qwen 1.5b]
source_url: https://github.com/sgl-project/ome/blob/17b77edad23bae262e0c9adb7f12039397a5d33d/pkg/hfutil/modelconfig/testdata/qwen2.5_1.5b.json
credit: Dimensions by Qwen, read from a copy in sgl-project/ome. Parameter counts are calculated from
  them.
note: The context is the base model's; the instruct model lists 32,768 tokens.
native_format: bf16
repositories:
  bf16: Qwen/Qwen2.5-1.5B-Instruct
model_type: qwen2
max_context: 131072
layers: 28
hidden: 1536
intermediate: 8960
vocab: 151936
attention:
  heads: 12
  kv_heads: 2
  head_dim: 128
params:
  embedding: 233373696
  attention: 154140672
  dense_mlp: 1156055040
  other: 144896
