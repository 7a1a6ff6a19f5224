name: GLM-5.2
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/zai-org--GLM-5.2_config.json
credit: Dimensions by Z.ai, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
note: The extra layer for multi-token prediction is left out.
native_format: bf16
repositories:
  bf16: zai-org/GLM-5.2
  fp8: zai-org/GLM-5.2-FP8
model_type: glm_moe_dsa
max_context: 1048576
layers: 78
hidden: 6144
intermediate: 12288
vocab: 154880
attention:
  heads: 64
  kv_heads: 64
  head_dim: 256
  latent:
    kv_lora_rank: 512
    rope_dim: 64
  sparse:
    layers: 78
    top_k: 2048
    index_layers: 21
    index_dim: 128
experts:
  count: 256
  per_token: 8
  intermediate: 2048
  shared_intermediate: 2048
params:
  embedding: 951582720
  lm_head: 951582720
  attention: 13068337152
  dense_mlp: 3510632448
  experts: 724775731200
  other: 119148288
