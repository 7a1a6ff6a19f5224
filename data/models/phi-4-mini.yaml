name: Phi-4-mini
aliases: [phi 4 mini 3.8b]
source_url: https://github.com/pytorch/executorch/blob/cff6f4dd32e630945b7188512c1f2b4f102b05ad/examples/mediatek/models/llm_models/weights/phi-4-mini-reasoning/config.json
credit: Dimensions by Microsoft, read from a copy in pytorch/executorch. Parameter counts are calculated
  from them.
note: The dimensions are those of Phi-4-mini-reasoning.
native_format: bf16
repositories:
  bf16: microsoft/Phi-4-mini-instruct
model_type: phi4
max_context: 131072
layers: 32
hidden: 3072
intermediate: 8192
vocab: 200064
attention:
  heads: 24
  kv_heads: 8
  head_dim: 128
params:
  embedding: 614596608
  attention: 805306368
  dense_mlp: 2415919104
  other: 199680
