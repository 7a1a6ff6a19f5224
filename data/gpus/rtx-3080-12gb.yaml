name: RTX 3080 12GB
brand: GeForce
architecture: ampere-geforce
segment: consumer
pairs: rivals
memory:
  source: dbgpu
  size_gb: {value: 12, source: gpu-specs}
  bandwidth_gb_s: 912.4
  type: GDDR6X
  bus_bits: {value: 384, source: gpu-specs}
  data_rate_gbit_s: {value: 19.01, basis: calculated}
processor:
  source: dbgpu
  chip: GA102
  foundry: Samsung
  process_nm: 8
  die_size_mm2: 628
  transistors_billion: 28.3
  sm_count: 70
  shader_cores: 8960
  tensor_cores: 280
  tensor_core_generation: {value: "3", source: gmasse}
  l2_cache_mb: 6
vector_tflops:
  source: dbgpu
  fp64: 0.4788
  fp32: 30.64
  fp16: 30.64
tensor_tflops:
  source: gpu-specs
  fp64: {value: unsupported, source: nvidia-cuda-guide}
  tf32: {value: 30.6, basis: calculated}
  bf16: {value: 61.3, basis: calculated}
  fp16: {value: 61.3, basis: calculated}
  fp16_fp16acc: {value: 122.6, basis: calculated}
  fp8: {value: unsupported, source: nvidia-cuda-guide}
  fp4: {value: unsupported, source: nvidia-cuda-guide}
  int8: {value: 245.1, basis: calculated}
  sparsity: {value: true, source: gpu-specs-notes}
clocks_mhz:
  source: dbgpu
  base: 1260
  boost: 1710
  memory: 1188
render:
  source: dbgpu
  rt_cores: 70
  tmus: 280
  rops: 96
board:
  source: dbgpu
  form_factor: PCIe
  power_w: {value: 350, source: gpu-specs}
  bus_interface: PCIe 4.0 x16
  link: {value: unsupported, source: gpu-specs}
  link_two_way_gb_s: {value: unsupported, source: gpu-specs}
  mig_instances: {value: unsupported, source: nvidia-mig}
  slot_width: Dual-slot
  length_mm: 285
  power_connectors: 1x 12-pin
  display_outputs: 1x HDMI 2.1, 3x DisplayPort 1.4a
apis:
  source: dbgpu
  compute_capability: "8.6"
  opencl: "3.0"
  directx: "12_2"
  opengl: "4.6"
  vulkan: "1.4"
  shader_model: "6.8"
release:
  source: dbgpu
  date: "2022-01-11"
  launch_price_usd: {value: 799, source: wikipedia-gpu-list}
