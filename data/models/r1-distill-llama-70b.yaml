name: DeepSeek-R1-Distill-Llama 70B
aliases: [deepseek r1 70b, r1 70b]
source_url: https://github.com/Lightning-AI/litgpt/blob/26857050fe3ff627cd714fe92f5838f51a3d5efa/litgpt/config.py
credit: Released by DeepSeek. The dimensions are those of Llama 3.3 70B, which has the same layers
  and size in the catalogue of llmfit 1.1.17 (MIT).
note: 'Its own configuration was not seen: its dimensions and format are taken from Llama 3.3 70B.'
native_format: bf16
repositories:
  bf16: deepseek-ai/DeepSeek-R1-Distill-Llama-70B
model_type: llama
max_context: 131072
layers: 80
hidden: 8192
intermediate: 28672
vocab: 128256
attention:
  heads: 64
  kv_heads: 8
  head_dim: 128
params:
  embedding: 1050673152
  lm_head: 1050673152
  attention: 12079595520
  dense_mlp: 56371445760
  other: 1318912
