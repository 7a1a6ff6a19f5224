name: Large LLM serving
phrase: serving large LLMs
activity: serving a 70B model in FP8 to 32 users
audience: datacenter
order: 35
ai: true
summary: >-
  A model of about 70 billion parameters behind an inference server. Memory decides how many cards
  it takes, and cards that share each layer wait on the link between them.
reference: Llama 3.3 70B in FP8 under vLLM, for 32 users with 2,048 tokens each
job: {model: llama-3.3-70b, engine: vllm, weights: fp8, context: 2048, batch: 32}
max_cards: 8
series:
  - inferencemax-70b-32-users
  - inferencemax-gpt-oss-32-users
  - trtllm-1.0-70b-fp4
  - aiconfigurator-minimax
  - vllm-glm-air-256-users
limits: [memory.bandwidth_gb_s, tensor_tflops.headline]
pace: {unit: tokens, work: 1000000, work_label: million tokens}
verify: P95 latency at your own prompt lengths, and that the cards in your plan are really linked.
