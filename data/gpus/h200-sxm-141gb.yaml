name: H200 SXM 141GB
aliases: [H200 SXM, HGX H200]
architecture: hopper
segment: datacenter
pairs: core
memory:
  source: gpu-specs
  size_gb: 141
  reported_mib: {value: 143771, basis: measured}
  usable_gib: {value: 139.8, source: ml-engineering-debug, basis: measured}
  bandwidth_gb_s: 4800
  type: HBM3e
  bus_bits: {value: 6144, source: dbgpu}
  data_rate_gbit_s: {value: 6.37, source: dbgpu, basis: calculated}
  ecc: {value: true, source: gpumap}
processor:
  source: dbgpu
  chip: GH100
  foundry: TSMC
  process_nm: 5
  die_size_mm2: 814
  transistors_billion: 80
  sm_count: 132
  shader_cores: 16896
  tensor_cores: 528
  tensor_core_generation: {value: "4", source: gmasse}
  l2_cache_mb: 50
vector_tflops:
  source: gpu-specs
  fp64: 34
  fp32: 67
  fp16: {value: 134, source: lockwood-h100, basis: calculated}
tensor_tflops:
  source: gpu-specs
  fp64: 67
  tf32: {value: 494.5, note: Half of the sparse figure that the vendor prints}
  bf16: {value: 989.5, note: Half of the sparse figure that the vendor prints}
  fp16: {value: 989.5, note: Half of the sparse figure that the vendor prints}
  fp8: {value: 1979, note: Half of the sparse figure that the vendor prints}
  fp4: unsupported
  int8: {value: 1979, note: Half of the sparse figure that the vendor prints}
  sparsity: {value: true, source: gpu-specs-notes}
clocks_mhz:
  source: dbgpu
  base: 1500
  boost: 1980
  tensor: {value: 1830, source: ml-engineering}
  memory: 1593
render:
  source: dbgpu
  rt_cores: 0
  tmus: 528
  rops: 24
board:
  source: gpu-specs
  form_factor: SXM
  power_w: 700
  bus_interface: {value: PCIe 5.0 x16, source: dbgpu}
  link: NVLink
  link_two_way_gb_s: 900
  mig_instances: {value: 7, source: nvidia-mig}
  display_outputs: {value: No outputs, source: dbgpu}
apis:
  source: dbgpu
  compute_capability: "9.0"
  opencl: "3.0"
release:
  source: dbgpu
  date: "2024-11-18"
