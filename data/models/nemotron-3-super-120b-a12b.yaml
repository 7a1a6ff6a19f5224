name: Nemotron 3 Super 120B-A12B
aliases: [nemotron 3 super, nemotron 3 super 120b, nemotron 120b, nvidia-nemotron-3-super-120b-a12b-bf16]
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/nvidia--NVIDIA-Nemotron-3-Super-120B-A12B-FP8_config.json
credit: Dimensions by NVIDIA, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
note: The dimensions were read from a quantised build. The extra layer for multi-token prediction
  is left out.
native_format: bf16
repositories:
  bf16: nvidia/NVIDIA-Nemotron-3-Super-120B-A12B-BF16
model_type: nemotron_h
max_context: 262144
layers: 88
mlp_only_layers: 40
hidden: 4096
intermediate: 2688
vocab: 131072
attention:
  heads: 32
  kv_heads: 2
  head_dim: 128
  linear:
    layers: 40
    state_bytes: 172687360
    design: mamba2
experts:
  count: 512
  per_token: 22
  intermediate: 2688
  shared_intermediate: 5376
params:
  embedding: 536870912
  lm_head: 536870912
  attention: 4668260352
  dense_mlp: 2097152000
  experts: 112742891520
  other: 86641664
