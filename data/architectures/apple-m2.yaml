name: Apple M2
vendor: Apple
sources: [gpu-forge-m5, hf-apple]
tensor_formats:
  fp64: false
  tf32: false
  bf16: false
  fp16: false
  fp8: false
  fp4: false
  int8: false
