name: GLM-5.3-Flash
credit: Dimensions by Z.ai, read from the defaults of its class in Transformers 5.27.1. Parameter
  counts are calculated from them.
note: The released configuration was not seen, so its format and small details may differ. The vision tower is left
  out. The extra layer for multi-token prediction is left out. So is the cache of its index, whose
  size is not confirmed.
native_format: bf16
repositories:
  bf16: zai-org/GLM-5.3-Flash
model_type: glm5_next
max_context: 1048576
layers: 45
hidden: 4096
intermediate: 12288
vocab: 154880
attention:
  heads: 64
  kv_heads: 64
  head_dim: 256
  linear:
    layers: 34
    state_bytes: 152633344
    design: kda
  latent:
    kv_lora_rank: 512
    rope_dim: 0
  sparse:
    layers: 11
    top_k: 2048
    index_layers: 0
    index_dim: 128
experts:
  count: 288
  per_token: 8
  intermediate: 2048
  shared_intermediate: 2048
params:
  embedding: 634388480
  lm_head: 634388480
  attention: 6038618112
  dense_mlp: 1509949440
  experts: 304405807104
  other: 97870208
