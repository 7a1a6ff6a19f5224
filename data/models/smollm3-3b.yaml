name: SmolLM3 3B
aliases: [smollm3]
credit: Dimensions by Hugging Face, read from the defaults of its class in Transformers 5.27.1. Parameter
  counts are calculated from them.
note: The released configuration was not seen, so small details may differ.
native_format: bf16
repositories:
  bf16: HuggingFaceTB/SmolLM3-3B
model_type: smollm3
max_context: 65536
layers: 36
hidden: 2048
intermediate: 11008
vocab: 128256
attention:
  heads: 16
  kv_heads: 4
  head_dim: 128
params:
  embedding: 262668288
  attention: 377487360
  dense_mlp: 2434793472
  other: 149504
