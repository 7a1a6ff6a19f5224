name: CDNA 1
vendor: AMD
sources: [rocm-mi100, rocm-specs]
gfx_target: gfx908
tensor_formats:
  fp64: false
  tf32: false
  bf16: true
  fp16: true
  fp8: false
  fp4: false
tensor_ops_per_sm_clock:
  bf16: 512
  fp16: 1024
