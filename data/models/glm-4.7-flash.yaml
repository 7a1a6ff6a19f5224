name: GLM-4.7-Flash
credit: Dimensions by Z.ai, read from the defaults of its class in Transformers 5.27.1. Parameter
  counts are calculated from them.
note: The released configuration was not seen, so small details may differ. The extra layer for multi-token
  prediction is left out.
native_format: bf16
repositories:
  bf16: zai-org/GLM-4.7-Flash
model_type: glm4_moe_lite
max_context: 202752
layers: 47
hidden: 2048
intermediate: 10240
vocab: 154880
attention:
  heads: 20
  kv_heads: 20
  head_dim: 256
  latent:
    kv_lora_rank: 512
    rope_dim: 64
experts:
  count: 64
  per_token: 4
  intermediate: 1536
  shared_intermediate: 1536
params:
  embedding: 317194240
  lm_head: 317194240
  attention: 1022623744
  dense_mlp: 497025024
  experts: 27783069696
  other: 6284032
