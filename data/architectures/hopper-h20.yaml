name: Hopper
vendor: NVIDIA
sources: [nvidia-cuda-guide, nvidia-mig]
compute_capability: "9.0"
tensor_formats:
  tf32: true
  bf16: true
  fp16: true
  fp8: true
  fp4: false
  int8: true
