gpustack-qwen3-14b-32k:
  title: Qwen3 14B at 16 bits, reading 32k prompts
  source: gpustack
  topic: llm-long-context
  comparability: matched
  unit: tokens/s
  date: 2025-11
  method: >-
    vllm bench serve sends 100 random prompts of 32,000 tokens at once to an untuned vLLM. Input and
    output both count, but each answer is only about 100 tokens, so this measures prompt processing.
  unknowns: The engine's defaults can differ from card to card.
  job: {model: qwen3-14b, engine: vllm, weights: bf16, context: 32000}
