name: Xe2-HPG
vendor: Intel
sources: [aiconfigurator-b60]
tensor_formats:
  bf16: true
  fp16: true
  fp8: false
  int8: true
tensor_ops_per_sm_clock:
  bf16: 2048
  fp16: 2048
  int8: 4096
