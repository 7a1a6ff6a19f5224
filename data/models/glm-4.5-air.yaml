name: GLM-4.5-Air
aliases: [glm air]
credit: Dimensions by Z.ai, read from the defaults of its class in Transformers 5.27.1. Parameter
  counts are calculated from them.
note: The released configuration was not seen, so small details may differ. The extra layer for multi-token
  prediction is left out.
native_format: bf16
repositories:
  bf16: zai-org/GLM-4.5-Air
  fp8: zai-org/GLM-4.5-Air-FP8
model_type: glm4_moe
max_context: 131072
layers: 46
hidden: 4096
intermediate: 10944
vocab: 151552
attention:
  heads: 96
  kv_heads: 8
  head_dim: 128
experts:
  count: 128
  per_token: 8
  intermediate: 1408
  shared_intermediate: 1408
params:
  embedding: 620756992
  lm_head: 620756992
  attention: 5016387584
  dense_mlp: 913047552
  experts: 99656663040
  other: 23973888
