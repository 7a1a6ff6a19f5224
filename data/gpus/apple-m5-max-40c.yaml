name: M5 Max 40-core
architecture: apple-m5
segment: unified
pairs: rivals
memory:
  source: sunkcost-hardware
  size_gb: {value: 128, note: The CPU and the operating system use it too}
  bandwidth_gb_s: {value: 614, source: macrumors-m5}
  type: {value: LPDDR5X, source: atlas-m5}
  unified: true
  gpu_limit_gib:
    value: 96
    source: xiongjiedai-mac-logs
    basis: calculated
    note: Two thirds up to 32 GB and three quarters above; newer macOS releases give a little more
  gpu_limit_setting: {value: Metal's default limit, source: xiongjiedai-mac-logs}
other_sizes:
  - source: sunkcost-hardware
    size_gb: 48
    gpu_limit_gib: {value: 36, source: xiongjiedai-mac-logs, basis: calculated}
    launch_price_usd: {value: 3099, note: For a complete Mac Studio}
  - source: sunkcost-hardware
    size_gb: 64
    gpu_limit_gib: {value: 48, source: xiongjiedai-mac-logs, basis: calculated}
    launch_price_usd: {value: 3499, note: For a complete Mac Studio}
processor:
  source: macrumors-m5
  chip: M5 Max
  sm_count: 40
  shader_cores: {value: 5120, source: parallax-m5, basis: calculated}
  tensor_cores: {value: 40, basis: calculated}
vector_tflops:
  source: parallax-m5
  fp64: {value: unsupported, source: mlx-data-types}
  fp32:
    value: 16.59
    basis: calculated
    note: From the core count and a clock that the vendor does not publish
  fp16: {value: 33.18, basis: calculated}
tensor_tflops:
  source: gpu-forge-m5
  fp16: {value: 66.4, basis: estimated, note: From a third party's rate per core}
clocks_mhz:
  source: feedback-m5
  boost: {value: 1620, basis: measured, note: Observed by owners; the vendor gives no clock}
board:
  source: macrumors-m5
  form_factor: System on a chip
  power_w:
    value: 110
    source: hf-apple
    basis: estimated
    note: A third party's figure for the whole chip, with any number of GPU cores
release:
  source: gadgets360-m5
  date: "2026-03-11"
  launch_price_usd: {value: 5099, source: sunkcost-hardware, note: For a complete Mac Studio}
