name: Hopper
vendor: NVIDIA
sources: [gpu-specs, nvidia-cuda-guide, nvidia-mig]
compute_capability: "9.0"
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
  tf32: 2048
  bf16: 4096
  fp16: 4096
  fp8: 8192
  int8: 8192
