name: RX 6800 XT
brand: Radeon
aliases: [6800 XT]
architecture: rdna2
segment: consumer
pairs: rivals
memory:
  source: dbgpu
  size_gb: 16
  bandwidth_gb_s: 512
  type: GDDR6
  bus_bits: 256
  data_rate_gbit_s: {value: 16, basis: calculated}
processor:
  source: dbgpu
  chip: Navi 21
  foundry: TSMC
  process_nm: 7
  die_size_mm2: 520
  transistors_billion: 26.8
  sm_count: {value: 72, source: rocm-specs}
  shader_cores: 4608
  tensor_cores: {value: 0, source: amd-matrix-calculator}
  l2_cache_mb: 4
  infinity_cache_mb: {value: 128, source: rocm-specs}
vector_tflops:
  source: dbgpu
  fp64: 1.296
  fp32: 20.74
  fp16: 41.47
tensor_tflops:
  source: amd-matrix-calculator
  fp64: unsupported
  tf32: unsupported
  bf16: unsupported
  fp16: unsupported
  fp8: unsupported
  fp4: unsupported
  int8: unsupported
clocks_mhz:
  source: dbgpu
  base: 1825
  boost: 2250
  memory: 2000
render:
  source: dbgpu
  rt_cores: 72
  tmus: 288
  rops: 128
board:
  source: dbgpu
  form_factor: PCIe
  power_w: 300
  bus_interface: PCIe 4.0 x16
  slot_width: Dual-slot
  length_mm: 267
  power_connectors: 2x 8-pin
  display_outputs: 1x HDMI 2.1, 2x DisplayPort 1.4a, 1x USB Type-C
apis:
  source: dbgpu
  gfx_target: {value: gfx1030, source: rocm-specs}
  opencl: "2.1"
  directx: "12_2"
  opengl: "4.6"
  vulkan: "1.4"
  shader_model: "6.8"
release:
  source: gpu-poet-specs
  date: "2020-11-18"
  launch_price_usd: 649
