name: M5 Ultra 64-core
architecture: apple-m5
segment: unified
pairs: rivals
memory:
  source: sunkcost-hardware
  size_gb: {value: 96, note: The CPU and the operating system use it too}
  bandwidth_gb_s: 1200
  unified: true
  gpu_limit_gib:
    value: 72
    source: xiongjiedai-mac-logs
    basis: calculated
    note: Two thirds up to 32 GB and three quarters above; newer macOS releases give a little more
  gpu_limit_setting: {value: Metal's default limit, source: xiongjiedai-mac-logs}
processor:
  source: sunkcost-hardware
  chip: M5 Ultra
  sm_count: 64
  shader_cores: {value: 8192, source: parallax-m5, basis: calculated}
  tensor_cores: {value: 64, source: macrumors-m5, basis: calculated}
vector_tflops:
  source: parallax-m5
  fp64: {value: unsupported, source: mlx-data-types}
  fp32:
    value: 26.54
    basis: calculated
    note: From the core count and a clock that the vendor does not publish
  fp16: {value: 53.08, basis: calculated}
tensor_tflops:
  source: gpu-forge-m5
  fp16: {value: 106.2, basis: estimated, note: From a third party's rate per core}
clocks_mhz:
  source: feedback-m5
  boost: {value: 1620, basis: estimated, note: Taken to be that of the M5 Max}
board:
  source: sunkcost-hardware
  form_factor: System on a chip
release:
  source: sunkcost-hardware
  date: "2026-09-22"
  launch_price_usd: {value: 5499, note: For a complete Mac Studio}
