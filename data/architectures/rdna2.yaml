name: RDNA 2
vendor: AMD
sources: [amd-matrix-calculator, rocm-specs]
gfx_target: gfx1030
tensor_formats:
  fp64: false
  tf32: false
  bf16: false
  fp16: false
  fp8: false
  fp4: false
  int8: false
