name: Qwen3 4B 2507
source_url: https://github.com/sgl-project/ome/blob/17b77edad23bae262e0c9adb7f12039397a5d33d/pkg/hfutil/modelconfig/testdata/qwen3_4b.json
credit: Released by Qwen. The dimensions are those of Qwen3 4B, which has the same layers and size
  in the catalogue of llmfit 1.1.17 (MIT).
note: 'Its own configuration was not seen: its dimensions and format are taken from Qwen3 4B.'
native_format: bf16
repositories:
  bf16: Qwen/Qwen3-4B-Instruct-2507
model_type: qwen3
max_context: 262144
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
