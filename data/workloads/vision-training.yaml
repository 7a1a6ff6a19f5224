name: Vision training
phrase: training vision models
order: 70
summary: >-
  Training image classifiers and detectors in mixed precision. Bandwidth and the tensor rate both
  count, and a slow data loader can hide the difference between two cards.
software: [pytorch]
limits: [memory.bandwidth_gb_s, tensor_tflops.headline]
pace: {unit: images, work: 100000000, work_label: run of 100 million images}
verify: Your batch size and precision, and that the CPU and disk keep the card busy.
