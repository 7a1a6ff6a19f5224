name: DeepSeek-R1-Distill-Qwen 32B
aliases: [deepseek r1 32b, r1 32b]
source_url: https://github.com/sgl-project/ome/blob/17b77edad23bae262e0c9adb7f12039397a5d33d/pkg/hfutil/modelconfig/testdata/qwen2.5_32b.json
credit: Released by DeepSeek. The dimensions are those of Qwen2.5 32B, which has the same layers and
  size in the catalogue of llmfit 1.1.17 (MIT).
note: 'Its own configuration was not seen: its dimensions and format are taken from Qwen2.5 32B.'
native_format: bf16
repositories:
  bf16: deepseek-ai/DeepSeek-R1-Distill-Qwen-32B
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
