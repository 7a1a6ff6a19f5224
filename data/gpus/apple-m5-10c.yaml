name: M5 10-core
architecture: apple-m5
segment: unified
pairs: rivals
memory:
  source: hf-apple
  size_gb: {value: 32, note: The CPU and the operating system use it too}
  bandwidth_gb_s: {value: 153, source: siliconscope}
  unified: true
  gpu_limit_gib:
    value: 21.33
    source: xiongjiedai-mac-logs
    basis: calculated
    note: Two thirds up to 32 GB and three quarters above; newer macOS releases give a little more
  gpu_limit_setting: {value: Metal's default limit, source: xiongjiedai-mac-logs}
other_sizes:
  - source: hf-apple
    size_gb: 16
    gpu_limit_gib: {value: 10.67, source: xiongjiedai-mac-logs, basis: calculated}
  - source: hf-apple
    size_gb: 24
    gpu_limit_gib: {value: 16, source: xiongjiedai-mac-logs, basis: calculated}
processor:
  source: parallax-m5
  chip: M5
  sm_count: 10
  shader_cores: {value: 1280, basis: calculated}
  tensor_cores: {value: 10, source: macrumors-m5, basis: calculated}
vector_tflops:
  source: parallax-m5
  fp64: {value: unsupported, source: mlx-data-types}
  fp32:
    value: 4.04
    basis: calculated
    note: From the core count and a clock that the vendor does not publish
  fp16: {value: 8.08, basis: calculated}
tensor_tflops:
  source: gpu-forge-m5
  fp16: {value: 16.2, basis: estimated, note: From a third party's rate per core}
clocks_mhz:
  source: parallax-m5
  boost: {value: 1578, basis: measured, note: Observed by owners; the vendor gives no clock}
board:
  source: parallax-m5
  form_factor: System on a chip
  power_w:
    value: 25
    source: hf-apple
    basis: estimated
    note: A third party's figure for the whole chip, with any number of GPU cores
release:
  source: hf-apple
  date: "2025"
