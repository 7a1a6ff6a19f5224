name: CDNA 2
vendor: AMD
sources: [rocm-mi250, rocm-specs]
gfx_target: gfx90a
tensor_formats:
  fp64: true
  tf32: false
  bf16: true
  fp16: true
  fp8: false
  fp4: false
  int8: true
tensor_ops_per_sm_clock:
  fp64: 256
  bf16: 1024
  fp16: 1024
  int8: 1024
