name: M5 Max 32-core
architecture: apple-m5
segment: unified
pairs: rivals
memory:
  source: sunkcost-hardware
  size_gb: {value: 36, note: The CPU and the operating system use it too}
  bandwidth_gb_s: 460
  type: {value: LPDDR5X, source: atlas-m5}
  unified: true
  gpu_limit_gib:
    value: 27
    source: xiongjiedai-mac-logs
    basis: calculated
    note: Two thirds up to 32 GB and three quarters above; newer macOS releases give a little more
  gpu_limit_setting: {value: Metal's default limit, source: xiongjiedai-mac-logs}
processor:
  source: sunkcost-hardware
  chip: M5 Max
  sm_count: 32
  shader_cores: {value: 4096, source: parallax-m5, basis: calculated}
  tensor_cores: {value: 32, source: macrumors-m5, basis: calculated}
vector_tflops:
  source: parallax-m5
  fp64: {value: unsupported, source: mlx-data-types}
  fp32:
    value: 13.27
    basis: calculated
    note: From the core count and a clock that the vendor does not publish
  fp16: {value: 26.54, basis: calculated}
tensor_tflops:
  source: gpu-forge-m5
  fp16: {value: 53.1, basis: estimated, note: From a third party's rate per core}
clocks_mhz:
  source: feedback-m5
  boost: {value: 1620, basis: measured, note: Observed by owners; the vendor gives no clock}
board:
  source: sunkcost-hardware
  form_factor: System on a chip
  power_w:
    value: 110
    source: hf-apple
    basis: estimated
    note: A third party's figure for the whole chip, with any number of GPU cores
release:
  source: gadgets360-m5
  date: "2026-03-11"
  launch_price_usd: {value: 2499, source: sunkcost-hardware, note: For a complete Mac Studio}
