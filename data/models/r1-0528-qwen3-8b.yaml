name: DeepSeek-R1-0528-Qwen3 8B
aliases: [deepseek r1 8b, r1 8b]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/Qwen--Qwen3-8B_config.json
credit: Released by DeepSeek. The dimensions are those of Qwen3 8B, which has the same layers and
  size in the catalogue of llmfit 1.1.17 (MIT).
note: 'Its own configuration was not seen: its dimensions and format are taken from Qwen3 8B.'
native_format: bf16
repositories:
  bf16: deepseek-ai/DeepSeek-R1-0528-Qwen3-8B
model_type: qwen3
max_context: 131072
layers: 36
hidden: 4096
intermediate: 12288
vocab: 151936
attention:
  heads: 32
  kv_heads: 8
  head_dim: 128
params:
  embedding: 622329856
  lm_head: 622329856
  attention: 1509949440
  dense_mlp: 5435817984
  other: 308224
