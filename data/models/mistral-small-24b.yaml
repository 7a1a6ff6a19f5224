name: Mistral Small 24B
aliases: [mistral small, mistral 24b, mistral small 24b 2501]
source_url: https://huggingface.co/unsloth/Mistral-Small-24B-Instruct-2501-GGUF/blob/main/config.json
credit: Dimensions by Mistral AI, read from a copy in unsloth/Mistral-Small-24B-Instruct-2501-GGUF.
  Parameter counts are calculated from them.
note: This is release 2501, for text alone. Release 3.1 is larger by its vision tower.
native_format: bf16
repositories:
  bf16: mistralai/Mistral-Small-24B-Instruct-2501
model_type: mistral
max_context: 32768
layers: 40
hidden: 5120
intermediate: 32768
vocab: 131072
attention:
  heads: 32
  kv_heads: 8
  head_dim: 128
params:
  embedding: 671088640
  lm_head: 671088640
  attention: 2097152000
  dense_mlp: 20132659200
  other: 414720
