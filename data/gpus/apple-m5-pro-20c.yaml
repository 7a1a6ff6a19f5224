name: M5 Pro 20-core
architecture: apple-m5
segment: unified
pairs: rivals
memory:
  source: sunkcost-hardware
  size_gb: {value: 64, note: The CPU and the operating system use it too}
  bandwidth_gb_s: {value: 307, source: macrumors-m5}
  unified: true
  gpu_limit_gib:
    value: 48
    source: xiongjiedai-mac-logs
    basis: calculated
    note: Two thirds up to 32 GB and three quarters above; newer macOS releases give a little more
  gpu_limit_setting: {value: Metal's default limit, source: xiongjiedai-mac-logs}
other_sizes:
  - source: sunkcost-hardware
    size_gb: 24
    gpu_limit_gib: {value: 16, source: xiongjiedai-mac-logs, basis: calculated}
  - source: sunkcost-hardware
    size_gb: 48
    gpu_limit_gib: {value: 36, source: xiongjiedai-mac-logs, basis: calculated}
processor:
  source: macrumors-m5
  chip: M5 Pro
  sm_count: 20
  shader_cores: {value: 2560, source: parallax-m5, basis: calculated}
  tensor_cores: {value: 20, basis: calculated}
vector_tflops:
  source: parallax-m5
  fp64: {value: unsupported, source: mlx-data-types}
  fp32:
    value: 8.29
    basis: calculated
    note: From the core count and a clock that the vendor does not publish
  fp16: {value: 16.59, basis: calculated}
tensor_tflops:
  source: gpu-forge-m5
  fp16: {value: 33.2, basis: estimated, note: From a third party's rate per core}
clocks_mhz:
  source: feedback-m5
  boost: {value: 1620, basis: estimated, note: Taken to be that of the M5 Max}
board:
  source: macrumors-m5
  form_factor: System on a chip
  power_w:
    value: 50
    source: hf-apple
    basis: estimated
    note: A third party's figure for the whole chip, with any number of GPU cores
release:
  source: gadgets360-m5
  date: "2026-03-11"
