name: CDNA 4
vendor: AMD
sources: [gpu-specs, rocm-specs-7]
gfx_target: gfx950
fp32_ops_per_core_clock: 4
tensor_formats:
  fp64: true
  tf32: false
  bf16: true
  fp16: true
  fp8: true
  fp4: true
  int8: true
tensor_ops_per_sm_clock:
  fp64: 128
  bf16: 4096
  fp16: 4096
  fp8: 8192
  fp4: 16384
  int8: 8192
