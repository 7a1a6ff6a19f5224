name: DeepSeek-V2-Lite
source_url: https://github.com/inference-sim/inference-sim/blob/f90a1e3a6787da17c2cd463dab6fb2660b1b1760/model_configs/deepseek-v2-lite/config.json
credit: Dimensions by DeepSeek, read from a copy in inference-sim/inference-sim. Parameter counts
  are calculated from them.
native_format: bf16
model_type: deepseek_v2
max_context: 163840
layers: 27
hidden: 2048
intermediate: 10944
vocab: 102400
attention:
  heads: 16
  kv_heads: 16
  head_dim: 192
  latent:
    kv_lora_rank: 512
    rope_dim: 64
experts:
  count: 64
  per_token: 6
  intermediate: 1408
  shared_intermediate: 2816
params:
  embedding: 209715200
  lm_head: 209715200
  attention: 371589120
  dense_mlp: 517079040
  experts: 14394851328
  other: 3534336
