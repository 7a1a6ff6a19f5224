name: DeepSeek-V3.2
aliases: [deepseek 3.2]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/deepseek-ai--DeepSeek-V3.2_config.json
credit: Dimensions by DeepSeek, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are
  calculated from them.
note: The extra layer for multi-token prediction is left out.
native_format: fp8
repositories:
  fp8: deepseek-ai/DeepSeek-V3.2
model_type: deepseek_v32
max_context: 163840
layers: 61
hidden: 7168
intermediate: 18432
vocab: 129280
attention:
  heads: 128
  kv_heads: 128
  head_dim: 192
  latent:
    kv_lora_rank: 512
    rope_dim: 64
  sparse:
    layers: 61
    top_k: 2048
    index_layers: 61
    index_dim: 128
experts:
  count: 256
  per_token: 8
  intermediate: 2048
  shared_intermediate: 2048
params:
  embedding: 926679040
  lm_head: 926679040
  attention: 12264931328
  dense_mlp: 3743416320
  experts: 653908770816
  other: 107451904
