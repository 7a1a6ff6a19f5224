name: Nemotron 3 Nano 30B-A3B
aliases: [nemotron 3 nano, nemotron 3 nano 30b, nemotron nano 30b, nvidia-nemotron-3-nano-30b-a3b-bf16]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/nvidia--NVIDIA-Nemotron-3-Nano-30B-A3B-BF16_config.json
credit: Dimensions by NVIDIA, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
native_format: bf16
repositories:
  bf16: nvidia/NVIDIA-Nemotron-3-Nano-30B-A3B-BF16
model_type: nemotron_h
max_context: 262144
layers: 52
mlp_only_layers: 23
hidden: 2688
intermediate: 1856
vocab: 131072
attention:
  heads: 32
  kv_heads: 2
  head_dim: 128
  linear:
    layers: 23
    state_bytes: 49930240
    design: mamba2
experts:
  count: 128
  per_token: 6
  intermediate: 1856
  shared_intermediate: 3712
params:
  embedding: 352321536
  lm_head: 352321536
  attention: 1030643712
  dense_mlp: 458981376
  experts: 29374808064
  other: 8861120
