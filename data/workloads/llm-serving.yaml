name: LLM serving
aliases: [serving, serve, inference, hosting, throughput, vLLM, SGLang]
phrase: LLM serving
activity: serving an 8B model in FP8 to 32 users
asked_as: LLM inference
audience: datacenter
order: 30
ai: true
summary: >-
  Many requests at once through an inference server. Generation is limited by memory bandwidth,
  prompt processing by the tensor rate, and the number of users by the memory left for the cache.
reference: Llama 3.1 8B in FP8 under vLLM, for 32 users with 2,048 tokens each
job: {model: llama-3.1-8b, engine: vllm, weights: fp8, context: 2048, batch: 32}
max_cards: 8
series:
  - trtllm-0.15-8b-fp8
  - trtllm-0.15-8b-16bit
  - trtllm-1.0-8b-fp8
  - vllm-8b-sharegpt
  - vllm-qwen3-8b-nvfp4-8k
  - vllm-qwen3-coder-400-users
  - ml-energy-8b-32-users
  - inferencemax-70b-32-users
limits: [memory.bandwidth_gb_s, tensor_tflops.headline]
pace: {unit: tokens, work: 1000000, work_label: million tokens}
verify: P95 latency at your own precision, batch size and prompt lengths.
