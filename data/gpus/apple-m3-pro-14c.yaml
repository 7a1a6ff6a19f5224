name: M3 Pro 14-core
architecture: apple-m3
segment: unified
pairs: rivals
memory:
  source: appleinsider-m3
  size_gb: {value: 36, note: The CPU and the operating system use it too}
  bandwidth_gb_s: {value: 150, source: gigazine-m3}
  bus_bits: {value: 192, source: applegpuinfo}
  data_rate_gbit_s: {value: 6.4, source: applegpuinfo, basis: calculated}
  unified: true
  gpu_limit_gib:
    value: 27
    source: xiongjiedai-mac-logs
    basis: calculated
    note: Two thirds up to 32 GB and three quarters above; newer macOS releases give a little more
  gpu_limit_setting: {value: Metal's default limit, source: xiongjiedai-mac-logs}
other_sizes:
  - source: appleinsider-m3
    size_gb: 18
    gpu_limit_gib: {value: 12, source: xiongjiedai-mac-logs, basis: calculated}
processor:
  source: appleinsider-m3
  chip: M3 Pro
  sm_count: 14
  shader_cores: {value: 1792, source: metal-benchmarks, basis: calculated}
  tensor_cores: {value: 0, source: gpu-forge-m5}
vector_tflops:
  source: metal-benchmarks
  fp64: {value: unsupported, source: mlx-data-types}
  fp32:
    value: 4.95
    basis: calculated
    note: From the core count and a clock that the vendor does not publish
  fp16: {value: 4.95, basis: calculated, note: Matrix products run at this rate too}
tensor_tflops:
  source: gpu-forge-m5
  fp64: unsupported
  tf32: unsupported
  bf16: unsupported
  fp16: unsupported
  fp8: unsupported
  fp4: unsupported
  int8: unsupported
clocks_mhz:
  source: applegpuinfo
  boost: {value: 1380, basis: measured, note: Observed by owners; the vendor gives no clock}
board:
  source: appleinsider-m3
  form_factor: System on a chip
  power_w:
    value: 40
    source: hf-apple
    basis: estimated
    note: A third party's figure for the whole chip, with any number of GPU cores
release:
  source: gigazine-m3
  date: "2023-11-07"
