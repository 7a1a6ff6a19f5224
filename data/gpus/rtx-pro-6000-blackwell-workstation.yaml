name: RTX PRO 6000 Workstation
aliases: [RTX PRO 6000 WS]
architecture: blackwell-pro
segment: workstation
pairs: core
memory:
  source: gpu-specs
  size_gb: 96
  bandwidth_gb_s: 1792
  type: GDDR7
  bus_bits: 512
  data_rate_gbit_s: {value: 28, source: dbgpu, basis: calculated}
  ecc: {value: true, source: gpu-poet-specs}
processor:
  source: dbgpu
  chip: GB202
  foundry: TSMC
  process_nm: 5
  die_size_mm2: 750
  transistors_billion: 92.2
  sm_count: 188
  shader_cores: 24064
  tensor_cores: 752
  l2_cache_mb: 128
vector_tflops:
  source: dbgpu
  fp64: 1.968
  fp32: {value: 126, source: gpu-specs}
  fp16: 126
tensor_tflops:
  source: aiconfigurator
  fp64: {value: unsupported, source: nvidia-cuda-guide}
  tf32: {value: 251.9, basis: calculated}
  bf16: {value: 503.8, basis: calculated}
  fp16: {value: 503.8, basis: calculated}
  fp8: {value: 1007.6, basis: calculated}
  fp4: {value: 2015.2, basis: calculated}
  int8: {value: 1007.6, basis: calculated}
  sparsity: {value: true, source: gpu-specs-notes}
clocks_mhz:
  source: dbgpu
  base: 1590
  boost: 2617
  memory: 1750
render:
  source: dbgpu
  rt_cores: 188
  tmus: 752
  rops: 192
board:
  source: dbgpu
  form_factor: {value: PCIe, source: gpu-specs}
  power_w: {value: 600, source: gpu-specs}
  bus_interface: PCIe 5.0 x16
  mig_instances: {value: 4, source: nvidia-mig}
  slot_width: Dual-slot
  length_mm: 304
  power_connectors: 1x 16-pin
  display_outputs: 4x DisplayPort 2.1b
apis:
  source: dbgpu
  compute_capability: "12.0"
  opencl: "3.0"
  directx: "12_2"
  opengl: "4.6"
  vulkan: "1.4"
  shader_model: "6.8"
release:
  source: wikipedia-gpu-list
  date: "2025-03-18"
  launch_price_usd: 8565
