gpt2-124m-pretraining:
  title: Pretraining a 124M GPT-2 in BF16
  source: gpt2-pretraining
  topic: pretraining
  comparability: matched
  unit: tokens/s
  date: 2025-10
  method: >-
    One script and one container image train a 12-layer model with torch.compile, on 524,288 tokens
    a step. The faster of two micro-batch sizes that suit the memory is kept.
  unknowns: >-
    A community result from one timed step on one rented host for each card, with power limits
    unknown. The model is far smaller than those that people fine-tune.
  measures: training
