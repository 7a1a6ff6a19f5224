name: RDNA 4
vendor: AMD
sources: [amd-matrix-calculator, gpuopen-rdna4, hf-amd]
gfx_target: gfx1201
fp32_ops_per_core_clock: 4
tensor_formats:
  fp64: false
  tf32: false
  bf16: true
  fp16: true
  fp8: true
  fp4: false
  int8: true
tensor_ops_per_sm_clock:
  bf16: 1024
  fp16: 1024
  fp8: 2048
  int8: 2048
