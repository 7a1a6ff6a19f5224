milabench-8b-lora:
  title: LoRA on Llama 3.1 8B with torchtune
  source: milabench
  topic: fine-tuning
  comparability: best-effort
  unit: tokens/s
  date: 2025
  method: >-
    Rank-8 adapters on a BF16 model, trained on Alpaca in batches of 8 with activation
    checkpointing. Padding counts as tokens.
  unknowns: >-
    These are observations kept for sizing batches, not a report. Versions are not recorded for each
    run, and the recipe changed in February 2025.
  measures: training
