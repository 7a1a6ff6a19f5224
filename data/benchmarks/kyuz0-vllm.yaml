vllm-8b-sharegpt:
  title: Llama 3.1 8B at 16 bits, 64 chats at once
  source: kyuz0-vllm
  topic: llm-serving
  comparability: matched
  unit: tokens/s
  date: 2025-12
  method: >-
    vllm bench throughput works through 1,000 ShareGPT prompts, 64 at a time, with 512 tokens of
    output each. Input and output tokens are both counted.
  unknowns: "Community results: one run on each host, and the hosts differ."
