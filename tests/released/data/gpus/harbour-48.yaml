name: Harbour 48
architecture: ada-pro
segment: workstation
memory:
  source: harbour-inventory
  size_gb: 48
  bandwidth_gb_s: 900
vector_tflops:
  source: harbour-inventory
  fp64: 1.25
  fp32: 80
tensor_tflops:
  source: harbour-inventory
  bf16: 320
  fp16: 320
board:
  source: harbour-inventory
  power_w: 300
