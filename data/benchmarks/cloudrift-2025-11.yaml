vllm-glm-air-256-users:
  title: Serving GLM-4.5-Air at 4 bits to 256 users
  source: cloudrift-2025-11
  topic: llm-serving
  comparability: best-effort
  unit: tokens/s
  date: 2025-11
  method: >-
    vllm bench serve sends 256 random requests at a time, of 1,000 tokens in and 1,000 out, to one
    card with an FP8 cache. Server flags are the same for every card.
  unknowns: >-
    The vLLM version is not pinned. The weights take most of 80 GB, so memory size matters as much
    as speed. The publisher rents out GPUs.
