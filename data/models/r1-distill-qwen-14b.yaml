name: DeepSeek-R1-Distill-Qwen 14B
aliases: [deepseek r1 14b, r1 14b]
source_url: https://github.com/sgl-project/ome/blob/17b77edad23bae262e0c9adb7f12039397a5d33d/pkg/hfutil/modelconfig/testdata/qwen2.5_14b.json
credit: Released by DeepSeek. The dimensions are those of Qwen2.5 14B, which has the same layers and
  size in the catalogue of llmfit 1.1.17 (MIT).
note: 'Its own configuration was not seen: its dimensions and format are taken from Qwen2.5 14B.'
native_format: bf16
repositories:
  bf16: deepseek-ai/DeepSeek-R1-Distill-Qwen-14B
model_type: qwen2
max_context: 131072
layers: 48
hidden: 5120
intermediate: 13824
vocab: 152064
attention:
  heads: 40
  kv_heads: 8
  head_dim: 128
params:
  embedding: 778567680
  lm_head: 778567680
  attention: 3019898880
  dense_mlp: 10192158720
  other: 840704
