name: Gemma 4 E2B
aliases: [gemma e2b]
source_url: https://github.com/pytorch/executorch/blob/cff6f4dd32e630945b7188512c1f2b4f102b05ad/examples/models/gemma4/config/e2b_config.json
credit: Dimensions by Google, read from an adapted copy in pytorch/executorch. Parameter counts are
  calculated from them.
note: The vision and audio parts are what the published count leaves over. E2B is its effective size;
  memory must hold all of its parameters.
native_format: bf16
repositories:
  bf16: google/gemma-4-E2B-it
model_type: gemma4
max_context: 131072
layers: 35
hidden: 1536
intermediate: 6144
vocab: 262144
attention:
  heads: 8
  kv_heads: 1
  head_dim: 256
  full_kv_heads: 1
  full_head_dim: 512
  sliding:
    layers: 28
    window: 512
  shared:
    full_layers: 4
    sliding_layers: 16
params:
  embedding: 402653184
  layer_embedding: 2348810240
  attention: 278396928
  dense_mlp: 1598423040
  other: 238080
  vision: 494656579
