lambda-v1-resnet50-fp16:
  title: Training ResNet-50 in mixed FP16
  source: lambda-v1
  topic: training
  comparability: best-effort
  unit: images/s
  date: 2023
  method: >-
    NVIDIA's DeepLearningExamples code in its PyTorch containers, on one host. Only the runs on
    PyTorch 1.13 are kept, and of those the earliest for each card and count.
  unknowns: The batch grows with each card's memory, and hosts differ.

lambda-v1-resnet50-fp32:
  title: Training ResNet-50 in FP32
  source: lambda-v1
  topic: training
  comparability: best-effort
  unit: images/s
  date: 2023
  method: >-
    NVIDIA's DeepLearningExamples code in its PyTorch containers, on one host. Only the runs on
    PyTorch 1.13 are kept, and of those the earliest for each card and count.
  unknowns: The batch grows with each card's memory, and hosts differ.

lambda-v1-ssd-fp16:
  title: Training an SSD detector in mixed FP16
  source: lambda-v1
  topic: training
  comparability: best-effort
  unit: images/s
  date: 2023
  method: >-
    NVIDIA's DeepLearningExamples code in its PyTorch containers, on one host. Only the runs on
    PyTorch 1.13 are kept, and of those the earliest for each card and count.
  unknowns: The batch grows with each card's memory, and hosts differ.
  on_pair_pages: false

lambda-v1-bert-large-fp16:
  title: Training BERT-large in mixed FP16
  source: lambda-v1
  topic: training
  comparability: best-effort
  unit: sequences/s
  date: 2023
  method: >-
    NVIDIA's DeepLearningExamples code in its PyTorch containers, on one host. Only the runs on
    PyTorch 1.13 are kept, and of those the earliest for each card and count.
  unknowns: The batch grows with each card's memory, and hosts differ.
  measures: training

lambda-v1-bert-large-fp32:
  title: Training BERT-large in FP32
  source: lambda-v1
  topic: training
  comparability: best-effort
  unit: sequences/s
  date: 2023
  method: >-
    NVIDIA's DeepLearningExamples code in its PyTorch containers, on one host. Only the runs on
    PyTorch 1.13 are kept, and of those the earliest for each card and count.
  unknowns: The batch grows with each card's memory, and hosts differ.
