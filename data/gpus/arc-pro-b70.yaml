name: Arc Pro B70
aliases: [B70, Arc B70, Pro B70]
architecture: xe2
segment: workstation
pairs: rivals
memory:
  source: gpu-poet-specs
  size_gb: 32
  bandwidth_gb_s: 608
  type: GDDR6
  bus_bits: 256
  data_rate_gbit_s: 19
  ecc: {value: true, source: pmzfx-b70}
processor:
  source: gpu-poet-specs
  chip: BMG-G31
  process_nm: 5
  sm_count: 32
  shader_cores: {value: 4096, basis: calculated}
  tensor_cores: 256
vector_tflops:
  source: gpu-poet-specs
  fp32: 22.94
  fp16: 45.88
tensor_tflops:
  source: aiconfigurator-b60
  bf16: {value: 183.5, basis: calculated}
  fp16: {value: 183.5, basis: calculated}
  fp8: unsupported
  int8: {value: 367, source: gpu-poet-specs}
clocks_mhz:
  source: gpu-poet-specs
  boost: {value: 2800, basis: calculated}
render:
  source: gpu-poet-specs
  rt_cores: 32
board:
  source: gpu-poet-specs
  form_factor: PCIe
  power_w: 230
  bus_interface: PCIe 5.0 x16
release:
  source: gpu-poet-specs
  date: "2026-03-25"
  launch_price_usd: 949
