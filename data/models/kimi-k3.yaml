name: Kimi K3
aliases: [kimi 3]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/moonshotai--Kimi-K3_config.json
credit: Dimensions by Moonshot AI, read from a copy in ai-dynamo/aiconfigurator. Parameter counts
  are calculated from them.
note: The size of the vision tower is approximate.
native_format: mxfp4
repositories:
  mxfp4: moonshotai/Kimi-K3
model_type: kimi_k3
max_context: 1048576
layers: 93
hidden: 7168
intermediate: 33792
vocab: 163840
attention:
  heads: 96
  kv_heads: 96
  head_dim: 192
  linear:
    layers: 69
    state_bytes: 464633856
    design: kda
  latent:
    kv_lora_rank: 512
    rope_dim: 64
experts:
  count: 896
  per_token: 16
  intermediate: 3072
  shared_intermediate: 6144
params:
  embedding: 1174405120
  lm_head: 1174405120
  attention: 36132225024
  dense_mlp: 17608736768
  experts: 2722740830208
  other: 650863200
  vision: 442499072
