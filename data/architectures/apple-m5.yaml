name: Apple M5
vendor: Apple
sources: [gpu-forge-m5, hf-apple]
tensor_formats:
  fp16: true
tensor_ops_per_sm_clock:
  fp16: 1024
