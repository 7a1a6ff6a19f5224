name: gpt-oss-20b
source_url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/openai--gpt-oss-20b_config.json
credit: Dimensions by OpenAI, read from a copy in ai-dynamo/aiconfigurator. Parameter counts are calculated
  from them.
note: OpenAI counts 3.6B active parameters, without the input embedding.
native_format: mxfp4
repositories:
  mxfp4: openai/gpt-oss-20b
model_type: gpt_oss
max_context: 131072
layers: 24
hidden: 2880
intermediate: 2880
vocab: 201088
attention:
  heads: 64
  kv_heads: 8
  head_dim: 64
  sliding:
    layers: 12
    window: 128
  sinks: true
experts:
  count: 32
  per_token: 4
  intermediate: 2880
params:
  embedding: 579133440
  lm_head: 579133440
  attention: 637009920
  experts: 19110297600
  other: 9182784
