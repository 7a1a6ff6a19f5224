name: Qwen3-Coder 30B-A3B
aliases: [qwen3 coder 30b, qwen coder 30b]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/Qwen--Qwen3-30B-A3B_config.json
credit: Released by Qwen. The dimensions are those of Qwen3 30B-A3B, which has the same layers and
  size in the catalogue of llmfit 1.1.17 (MIT).
note: 'Its own configuration was not seen: its dimensions and format are taken from Qwen3 30B-A3B.'
native_format: bf16
repositories:
  bf16: Qwen/Qwen3-Coder-30B-A3B-Instruct
model_type: qwen3_moe
max_context: 262144
layers: 48
hidden: 2048
intermediate: 6144
vocab: 151936
attention:
  heads: 32
  kv_heads: 4
  head_dim: 128
experts:
  count: 128
  per_token: 8
  intermediate: 768
params:
  embedding: 311164928
  lm_head: 311164928
  attention: 905969664
  experts: 28991029248
  other: 12793856
