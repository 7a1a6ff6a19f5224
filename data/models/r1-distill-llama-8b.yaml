name: DeepSeek-R1-Distill-Llama 8B
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/meta-llama--Meta-Llama-3.1-8B_config.json
credit: Released by DeepSeek. The dimensions are those of Llama 3.1 8B, which has the same layers
  and size in the catalogue of llmfit 1.1.17 (MIT).
note: 'Its own configuration was not seen: its dimensions and format are taken from Llama 3.1 8B.'
native_format: bf16
repositories:
  bf16: deepseek-ai/DeepSeek-R1-Distill-Llama-8B
model_type: llama
max_context: 131072
layers: 32
hidden: 4096
intermediate: 14336
vocab: 128256
attention:
  heads: 32
  kv_heads: 8
  head_dim: 128
params:
  embedding: 525336576
  lm_head: 525336576
  attention: 1342177280
  dense_mlp: 5637144576
  other: 266240
