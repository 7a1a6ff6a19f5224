name: M5 Ultra 80-core
architecture: apple-m5
segment: unified
pairs: rivals
memory:
  source: sunkcost-hardware
  size_gb: {value: 512, note: Shared with the CPU; this size was announced without a price}
  bandwidth_gb_s: 1200
  unified: true
  gpu_limit_gib:
    value: 384
    source: xiongjiedai-mac-logs
    basis: calculated
    note: Two thirds up to 32 GB and three quarters above; newer macOS releases give a little more
  gpu_limit_setting: {value: Metal's default limit, source: xiongjiedai-mac-logs}
other_sizes:
  - source: sunkcost-hardware
    size_gb: 256
    gpu_limit_gib: {value: 192, source: xiongjiedai-mac-logs, basis: calculated}
    launch_price_usd: {value: 10799, note: For a complete Mac Studio}
processor:
  source: sunkcost-hardware
  chip: M5 Ultra
  sm_count: 80
  shader_cores: {value: 10240, source: parallax-m5, basis: calculated}
  tensor_cores: {value: 80, source: macrumors-m5, basis: calculated}
vector_tflops:
  source: parallax-m5
  fp64: {value: unsupported, source: mlx-data-types}
  fp32:
    value: 33.18
    basis: calculated
    note: From the core count and a clock that the vendor does not publish
  fp16: {value: 66.36, basis: calculated}
tensor_tflops:
  source: gpu-forge-m5
  fp16: {value: 132.7, basis: estimated, note: From a third party's rate per core}
clocks_mhz:
  source: feedback-m5
  boost: {value: 1620, basis: estimated, note: Taken to be that of the M5 Max}
board:
  source: sunkcost-hardware
  form_factor: System on a chip
release:
  source: sunkcost-hardware
  date: "2026-09-22"
