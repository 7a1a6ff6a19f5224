name: Long context
aliases: [context, RAG]
phrase: long-context inference
activity: running an 8B model on 128k tokens
audience: datacenter
order: 40
ai: true
summary: >-
  Prompts of a hundred thousand tokens. The key-value cache can outgrow the weights, so the first
  question is how much context fits.
reference: Llama 3.1 8B at 16 bits under vLLM, with one context of 131,072 tokens
job: {model: llama-3.1-8b, engine: vllm, weights: bf16, context: 131072}
max_cards: 8
series:
  - gpustack-qwen3-14b-32k
  - trtllm-1.0-8b-fp8-20k
  - trtllm-1.0-70b-fp4-20k
  - trtllm-0.15-8b-16bit-20k
  - trtllm-0.15-8b-fp8-20k
  - vllm-qwen3-8b-nvfp4-32k
proxies: [inferencemax-70b-32-users-8k]
limits: [memory.bandwidth_gb_s, tensor_tflops.headline]
pace: {unit: tokens, work: 1000000, work_label: million tokens}
verify: Time to first token at your longest prompt, and whether an FP8 cache is accurate enough.
