llmq-qwen2.5-7b:
  title: Training all of Qwen2.5 7B in BF16
  source: llmq
  topic: pretraining
  comparability: best-effort
  unit: tokens/s
  date: 2025-12
  method: >-
    The LLM.Q trainer updates every weight, with sequences of 1,024 tokens and optimiser state in
    BF16. The figure is the median over the logged steps.
  unknowns: >-
    Batch size, recomputation and offloading to the host were tuned for each card, so on a card with
    little memory the host counts too. Versions are not pinned.
  job: {model: qwen2.5-7b, task: full, context: 1024}
  measures: training
