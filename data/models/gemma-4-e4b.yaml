name: Gemma 4 E4B
aliases: [gemma e4b]
source_url: https://github.com/pytorch/executorch/blob/cff6f4dd32e630945b7188512c1f2b4f102b05ad/examples/models/gemma4/config/e4b_config.json
credit: Dimensions by Google, read from an adapted copy in pytorch/executorch. Parameter counts are
  calculated from them.
note: The vision and audio parts are what the published count leaves over. E4B is its effective size;
  memory must hold all of its parameters.
native_format: bf16
repositories:
  bf16: google/gemma-4-E4B-it
model_type: gemma4
max_context: 131072
layers: 42
hidden: 2560
intermediate: 10240
vocab: 262144
attention:
  heads: 8
  kv_heads: 2
  head_dim: 256
  full_kv_heads: 2
  full_head_dim: 512
  sliding:
    layers: 35
    window: 512
  shared:
    full_layers: 3
    sliding_layers: 15
params:
  embedding: 671088640
  layer_embedding: 2818572288
  attention: 587202560
  dense_mlp: 3385589760
  other: 457728
  vision: 533245514
