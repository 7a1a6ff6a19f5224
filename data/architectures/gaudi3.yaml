name: Gaudi 3
vendor: Intel
sources: [ml-engineering]
tensor_formats:
  tf32: true
  bf16: true
  fp16: true
  fp8: true
  fp4: false
  int8: true
