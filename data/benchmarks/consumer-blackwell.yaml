vllm-qwen3-8b-nvfp4-8k:
  title: Serving Qwen3 8B in NVFP4 to 8 users, 8k prompts
  source: consumer-blackwell
  topic: llm-serving
  comparability: best-effort
  unit: tokens/s
  date: 2025-12
  method: >-
    AIPerf sends vLLM 8 synthetic requests at a time, of 8,192 tokens in and 512 out, and counts
    output tokens.
  unknowns: >-
    Hosts, request counts and scheduler limits differ. Prefix caching was on. Long prompts strain a
    card with 16 GB.
  job: {model: qwen3-8b, engine: vllm, weights: nvfp4, context: 8704, batch: 8}
  measures: throughput
  prompt_tokens: 8192

vllm-qwen3-8b-nvfp4-32k:
  title: Serving Qwen3 8B in NVFP4 to 8 users, 32k prompts
  source: consumer-blackwell
  topic: llm-long-context
  comparability: best-effort
  unit: tokens/s
  date: 2025-12
  method: >-
    AIPerf sends vLLM 8 synthetic requests at a time, of 32,768 tokens in and 512 out, and counts
    output tokens.
  unknowns: >-
    Hosts, request counts and scheduler limits differ. Prefix caching was on. Long prompts strain a
    card with 16 GB.
