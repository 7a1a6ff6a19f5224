name: RDNA 3.5
vendor: AMD
sources: [amd-matrix-calculator, gpuopen-rdna4, therock-gpus]
gfx_target: gfx1151
fp32_ops_per_core_clock: 4
tensor_formats:
  fp64: false
  tf32: false
  bf16: true
  fp16: true
  fp8: false
  fp4: false
  int8: true
tensor_ops_per_sm_clock:
  bf16: 512
  fp16: 512
  int8: 512
