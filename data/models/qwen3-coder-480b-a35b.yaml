name: Qwen3-Coder 480B-A35B
aliases: [qwen3 coder 480b, qwen coder 480b, qwen 480b]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/Qwen--Qwen3-Coder-480B-A35B-Instruct_config.json
credit: Dimensions by Qwen, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
native_format: bf16
repositories:
  bf16: Qwen/Qwen3-Coder-480B-A35B-Instruct
  fp8: Qwen/Qwen3-Coder-480B-A35B-Instruct-FP8
model_type: qwen3_moe
max_context: 262144
layers: 62
hidden: 6144
intermediate: 8192
vocab: 151936
attention:
  heads: 96
  kv_heads: 8
  head_dim: 128
experts:
  count: 160
  per_token: 8
  intermediate: 2560
params:
  embedding: 933494784
  lm_head: 933494784
  attention: 10141827072
  experts: 468084326400
  other: 61732352
