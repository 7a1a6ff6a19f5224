vllm-qwen3-coder-400-users:
  title: Serving Qwen3-Coder 30B at 4 bits to 400 users
  source: cloudrift
  topic: llm-serving
  comparability: best-effort
  unit: tokens/s
  date: 2025-10
  method: >-
    vllm bench serve sends 400 random requests at a time, of 1,000 tokens in and 1,000 out, and
    counts output tokens. Each card runs its own copy of the AWQ model.
  unknowns: >-
    The vLLM version is not pinned. At this load the memory left for the cache limits the result as
    much as speed does. The publisher rents out GPUs.
