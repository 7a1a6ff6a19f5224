name: Qwen3 235B-A22B
aliases: [qwen3 235b, qwen 235b]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/Qwen--Qwen3-235B-A22B_config.json
credit: Dimensions by Qwen, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
note: On eight cards, each of its four KV heads is held twice.
native_format: bf16
repositories:
  bf16: Qwen/Qwen3-235B-A22B
  fp8: Qwen/Qwen3-235B-A22B-FP8
model_type: qwen3_moe
max_context: 40960
layers: 94
hidden: 4096
intermediate: 12288
vocab: 151936
attention:
  heads: 64
  kv_heads: 4
  head_dim: 128
experts:
  count: 128
  per_token: 8
  intermediate: 1536
params:
  embedding: 622329856
  lm_head: 622329856
  attention: 6702497792
  experts: 227096395776
  other: 50081280
