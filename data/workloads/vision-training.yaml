name: Vision training
aliases: [computer vision, CNN, ResNet, YOLO]
phrase: training vision models
activity: training ResNet-50
audience: datacenter
order: 95
ai: true
summary: >-
  Training image classifiers and detectors in mixed precision. Bandwidth and the tensor rate both
  count, and a slow data loader can hide the difference between two cards.
reference: Training ResNet-50 in mixed FP16 on one card
software: [pytorch]
series: [lambda-v1-resnet50-fp16, lambda-v2-ssd-fp16, bizon-resnet50-fp16]
limits: [memory.bandwidth_gb_s, tensor_tflops.headline]
pace:
  unit: images
  series: lambda-v1-resnet50-fp16
  also_fitted_on: [lambda-v1-ssd-fp16, lambda-v2-ssd-fp16]
  inputs: [bandwidth, tensor-fp16, power]
  work: 100000000
  work_label: run of 100 million images
verify: Your batch size and precision, and that the CPU and disk keep the card busy.
