name: Gemma 3 27B
aliases: [gemma 27b]
source_url: https://github.com/aws-neuron/neuronx-distributed-inference/blob/4bcdc54bf3b6ccdad490e5cd0680a3dc95270b8e/contrib/models/gemma3-vision/test/assets/gemma3_27b_config.json
credit: Dimensions by Google, read from a copy in aws-neuron/neuronx-distributed-inference. Parameter
  counts are calculated from them.
note: The size of the vision tower comes from KerasHub totals. vLLM pads the cache from 62 layers
  to 70, which is not counted here.
native_format: bf16
repositories:
  bf16: google/gemma-3-27b-it
model_type: gemma3
max_context: 131072
layers: 62
hidden: 5376
intermediate: 21504
vocab: 262208
attention:
  heads: 32
  kv_heads: 16
  head_dim: 128
  sliding:
    layers: 52
    window: 1024
params:
  embedding: 1409630208
  attention: 4095737856
  dense_mlp: 21502623744
  other: 1354496
  vision: 423060336
