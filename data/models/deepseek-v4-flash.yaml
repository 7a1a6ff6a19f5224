name: DeepSeek-V4-Flash
aliases: [v4 flash, deepseek 4 flash]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/deepseek-ai--DeepSeek-V4-Flash_config.json
credit: Dimensions by DeepSeek, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are
  calculated from them.
note: The extra layer for multi-token prediction is left out. It is released with 4-bit experts, and
  its other matrices in FP8.
native_format: mxfp4
native_bits:
  attention: 8
  dense_mlp: 8
repositories:
  mxfp4: deepseek-ai/DeepSeek-V4-Flash
model_type: deepseek_v4
max_context: 1048576
layers: 43
hidden: 4096
vocab: 129280
attention:
  heads: 64
  kv_heads: 1
  head_dim: 512
  sliding:
    layers: 43
    window: 128
  compressed:
  - layers: 21
    ratio: 4
    index_dim: 128
    top_k: 512
  - layers: 20
    ratio: 128
experts:
  count: 256
  per_token: 6
  intermediate: 2048
  shared_intermediate: 2048
params:
  embedding: 529530880
  lm_head: 529530880
  attention: 5084807168
  dense_mlp: 1082130432
  experts: 277025390592
  other: 79272704
