name: DeepSeek-V4-Pro
aliases: [v4 pro, deepseek 4 pro]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/deepseek-ai--DeepSeek-V4-Pro_config.json
credit: Dimensions by DeepSeek, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are
  calculated from them.
note: The extra layer for multi-token prediction is left out. It is released with 4-bit experts, and
  its other matrices in FP8.
native_format: mxfp4
native_bits:
  attention: 8
  dense_mlp: 8
repositories:
  mxfp4: deepseek-ai/DeepSeek-V4-Pro
model_type: deepseek_v4
max_context: 1048576
layers: 61
hidden: 7168
vocab: 129280
attention:
  heads: 128
  kv_heads: 1
  head_dim: 512
  sliding:
    layers: 61
    window: 128
  compressed:
  - layers: 30
    ratio: 4
    index_dim: 128
    top_k: 1024
  - layers: 31
    ratio: 128
experts:
  count: 384
  per_token: 6
  intermediate: 3072
  shared_intermediate: 3072
params:
  embedding: 926679040
  lm_head: 926679040
  attention: 19462750208
  dense_mlp: 4029677568
  experts: 1547396186112
  other: 252759936
