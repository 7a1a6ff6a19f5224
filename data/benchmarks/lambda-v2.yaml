lambda-v2-ssd-fp16:
  title: Training an SSD detector in mixed FP16 (PyTorch 2)
  source: lambda-v2
  topic: training
  comparability: best-effort
  unit: images/s
  date: 2025
  method: >-
    NVIDIA's DeepLearningExamples code in its PyTorch containers, on one host. Where a card ran
    more than once at a count, the earliest run is kept.
  unknowns: >-
    The batch grows with each card's memory, and hosts differ. The PyTorch version differs too. The
    fastest cards may be waiting on the host.

lambda-v2-bert-large-fp16:
  title: Training BERT-large in mixed FP16 (PyTorch 2)
  source: lambda-v2
  topic: training
  comparability: best-effort
  unit: sequences/s
  date: 2025
  method: >-
    NVIDIA's DeepLearningExamples code in its PyTorch containers, on one host. Where a card ran
    more than once at a count, the earliest run is kept.
  unknowns: >-
    The batch grows with each card's memory, and hosts differ. The PyTorch version differs too. The
    fastest cards may be waiting on the host.
  measures: training
