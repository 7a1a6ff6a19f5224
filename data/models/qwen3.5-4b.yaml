name: Qwen3.5 4B
source_url: https://github.com/pytorch/executorch/blob/cff6f4dd32e630945b7188512c1f2b4f102b05ad/examples/models/qwen3_5/config/4b_config.json
credit: Dimensions by Qwen, read from a copy in pytorch/executorch. Parameter counts are calculated
  from them.
note: The released configuration was not seen, so small details may differ. The vision tower is what
  the published count leaves over. The extra layer for multi-token prediction is left out.
native_format: bf16
repositories:
  bf16: Qwen/Qwen3.5-4B
model_type: qwen3_5
max_context: 262144
layers: 32
hidden: 2560
intermediate: 9216
vocab: 248320
attention:
  heads: 16
  kv_heads: 4
  head_dim: 256
  linear:
    layers: 24
    state_bytes: 52690944
params:
  embedding: 635699200
  attention: 1300234240
  dense_mlp: 2264924160
  other: 4893696
  vision: 333527552
