own-llama-8b-q4_k-medium-tg128-0f5c54:
  title: llama 8B Q4_K - Medium, generation (tg128), llama.cpp
  source: own
  topic: llm-generation
  comparability: best-effort
  unit: tokens/s
  method: llama-bench with llama 8B Q4_K - Medium (8.03B parameters, 4.6 GiB), test tg128 at
    a depth of 0 tokens, batch unknown in steps of unknown, KV cache f16/f16, flash attention
    off, all layers on the GPU.
  unknowns: Hosts, software and dates may differ. Each result states those it knows.
