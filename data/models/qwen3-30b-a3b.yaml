name: Qwen3 30B-A3B
aliases: [qwen3 30b, qwen 30b]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/Qwen--Qwen3-30B-A3B_config.json
credit: Dimensions by Qwen, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
native_format: bf16
repositories:
  bf16: Qwen/Qwen3-30B-A3B
model_type: qwen3_moe
max_context: 40960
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
