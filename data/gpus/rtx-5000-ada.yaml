name: RTX 5000 Ada
architecture: ada-pro
segment: workstation
pairs: core
memory:
  source: gpu-specs
  size_gb: 32
  reported_mib: {value: 32760, source: xiongjiedai-notebooks, basis: measured}
  bandwidth_gb_s: 576
  type: GDDR6
  bus_bits: 256
  data_rate_gbit_s: {value: 18, source: dbgpu, basis: calculated}
  ecc: {value: true, source: gpumap}
processor:
  source: dbgpu
  chip: AD102
  foundry: TSMC
  process_nm: 5
  die_size_mm2: 609
  transistors_billion: 76.3
  sm_count: 100
  shader_cores: 12800
  tensor_cores: 400
  tensor_core_generation: {value: "4", source: gmasse}
  l2_cache_mb: 72
vector_tflops:
  source: dbgpu
  fp64: 1.02
  fp32: {value: 65.3, source: gpu-specs}
  fp16: 65.28
tensor_tflops:
  source: gpu-specs
  fp64: {value: unsupported, source: nvidia-cuda-guide}
  tf32: {value: 130.6, basis: calculated}
  bf16: {value: 261.1, basis: calculated}
  fp16: {value: 261.1, basis: calculated}
  fp8: {value: 522.2, note: Half of the sparse figure that the vendor prints}
  fp4: unsupported
  int8: {value: 522.2, basis: calculated}
  sparsity: {value: true, source: gpu-specs-notes}
clocks_mhz:
  source: dbgpu
  base: 1155
  boost: 2550
  memory: 2250
render:
  source: dbgpu
  rt_cores: 100
  tmus: 400
  rops: 176
board:
  source: dbgpu
  form_factor: {value: PCIe, source: gpu-specs}
  power_w: {value: 250, source: gpu-specs}
  bus_interface: PCIe 4.0 x16
  link: {value: unsupported, source: gpu-specs}
  link_two_way_gb_s: {value: unsupported, source: gpu-specs}
  mig_instances: {value: unsupported, source: nvidia-mig}
  slot_width: Dual-slot
  length_mm: 267
  power_connectors: 1x 16-pin
  display_outputs: 4x DisplayPort 1.4a
apis:
  source: dbgpu
  compute_capability: "8.9"
  opencl: "3.0"
  directx: "12_2"
  opengl: "4.6"
  vulkan: "1.4"
  shader_model: "6.8"
release:
  source: wikipedia-gpu-list
  date: "2023-08-09"
  launch_price_usd: 4000
