name: Qwen3.5 2B
aliases: [qwen 2b]
source_url: https://github.com/pytorch/executorch/blob/cff6f4dd32e630945b7188512c1f2b4f102b05ad/examples/models/qwen3_5/config/2b_config.json
credit: Dimensions by Qwen, read from a copy in pytorch/executorch. Parameter counts are calculated
  from them.
note: The released configuration was not seen, so small details may differ. The vision tower is what
  the published count leaves over. The extra layer for multi-token prediction is left out.
native_format: bf16
repositories:
  bf16: Qwen/Qwen3.5-2B
model_type: qwen3_5
max_context: 262144
layers: 24
hidden: 2048
intermediate: 6144
vocab: 248320
attention:
  heads: 8
  kv_heads: 2
  head_dim: 256
  linear:
    layers: 18
    state_bytes: 20201472
params:
  embedding: 508559360
  attention: 465567744
  dense_mlp: 905969664
  other: 1728320
  vision: 331427328
