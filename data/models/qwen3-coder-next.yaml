name: Qwen3-Coder-Next
aliases: [qwen coder next, qwen3 coder next 80b]
source_url: https://github.com/alibaba/InferSim/blob/f2293dab6d23fe2780356eb71e0ffc3b4baf61dd/hf_configs/qwen3-next-80B-A3B_config.json
credit: Released by Qwen. The dimensions are those of Qwen3-Next 80B-A3B, which has the same layers
  and size in the catalogue of llmfit 1.1.17 (MIT).
note: 'Its own configuration was not seen: its dimensions and format are taken from Qwen3-Next 80B-A3B.
  The extra layer for multi-token prediction is left out.'
native_format: bf16
repositories:
  bf16: Qwen/Qwen3-Coder-Next
  fp8: Qwen/Qwen3-Coder-Next-FP8
model_type: qwen3_next
max_context: 262144
layers: 48
hidden: 2048
intermediate: 5120
vocab: 151936
attention:
  heads: 16
  kv_heads: 2
  head_dim: 256
  linear:
    layers: 36
    state_bytes: 79036416
experts:
  count: 512
  per_token: 10
  intermediate: 512
  shared_intermediate: 512
params:
  embedding: 311164928
  lm_head: 311164928
  attention: 1535115264
  dense_mlp: 150994944
  experts: 77309411328
  other: 56441600
