name: DeepSeek-R1-Distill-Qwen 7B
aliases: [deepseek r1 7b, r1 7b]
source_url: https://github.com/inference-sim/inference-sim/blob/f90a1e3a6787da17c2cd463dab6fb2660b1b1760/model_configs/qwen2.5-7b-instruct/config.json
credit: Released by DeepSeek. The dimensions are those of Qwen2.5 7B, which has the same layers and
  size in the catalogue of llmfit 1.1.17 (MIT).
note: 'Its own configuration was not seen: its dimensions and format are taken from Qwen2.5 7B.'
native_format: bf16
repositories:
  bf16: deepseek-ai/DeepSeek-R1-Distill-Qwen-7B
model_type: qwen2
max_context: 131072
layers: 28
hidden: 3584
intermediate: 18944
vocab: 152064
attention:
  heads: 28
  kv_heads: 4
  head_dim: 128
params:
  embedding: 544997376
  lm_head: 544997376
  attention: 822083584
  dense_mlp: 5703204864
  other: 333312
