unsloth-qwen3-8b-qlora:
  title: QLoRA on Qwen3 8B with Unsloth
  source: surogate-unsloth
  topic: fine-tuning
  comparability: best-effort
  unit: tokens/s
  date: 2026
  method: >-
    Rank-16 adapters on every linear layer of a 4-bit NF4 model, with packed sequences of 2,048
    tokens, two to a batch.
  unknowns: >-
    A rival trainer's maker ran these as its baseline, and gives no logs, versions or dates. Figures
    are rounded to 100 tokens/s.
  job: {model: qwen3-8b, task: qlora, context: 2048, batch: 2}
  measures: training

unsloth-qwen3-8b-lora:
  title: LoRA on Qwen3 8B with Unsloth
  source: surogate-unsloth
  topic: fine-tuning
  comparability: best-effort
  unit: tokens/s
  date: 2026
  method: >-
    Rank-16 adapters on every linear layer of a BF16 model, with packed sequences of 2,048 tokens,
    two to a batch.
  unknowns: >-
    A rival trainer's maker ran these as its baseline, and gives no logs, versions or dates. Figures
    are rounded to 100 tokens/s.
  job: {model: qwen3-8b, task: lora, context: 2048, batch: 2}
  measures: training
  on_pair_pages: false
