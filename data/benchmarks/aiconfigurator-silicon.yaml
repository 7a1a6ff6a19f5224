aiconfigurator-minimax:
  title: Serving MiniMax-M2.5 in FP4, time per token
  source: aiconfigurator-silicon
  topic: llm-serving
  comparability: matched
  unit: ms/token
  better: lower
  date: 2026-04
  method: >-
    Time per output token under vLLM with 32 requests at a time, each of 1,024 tokens in and 1,024
    out.
  unknowns: Second hand, from a vendor's compilation that does not say who ran each test.
