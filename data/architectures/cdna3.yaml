name: CDNA 3
vendor: AMD
sources: [rocm-mi300, rocm-specs]
gfx_target: gfx942
fp32_ops_per_core_clock: 4
tensor_formats:
  fp64: true
  tf32: true
  bf16: true
  fp16: true
  fp8: true
  fp4: false
  int8: true
tensor_ops_per_sm_clock:
  fp64: 256
  tf32: 1024
  bf16: 2048
  fp16: 2048
  fp8: 4096
  int8: 4096
