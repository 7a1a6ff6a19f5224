name: M3 Ultra 80-core
architecture: apple-m3
segment: unified
pairs: rivals
memory:
  source: hf-apple
  size_gb: {value: 512, note: Shared with the CPU; this size was withdrawn in March 2026}
  bandwidth_gb_s: {value: 819, source: sunkcost-hardware}
  bus_bits: {value: 1024, source: applegpuinfo}
  data_rate_gbit_s: {value: 6.4, source: applegpuinfo, basis: calculated}
  unified: true
  gpu_limit_gib:
    value: 384
    source: xiongjiedai-mac-logs
    basis: calculated
    note: Two thirds up to 32 GB and three quarters above; newer macOS releases give a little more
  gpu_limit_setting: {value: Metal's default limit, source: xiongjiedai-mac-logs}
other_sizes:
  - source: hf-apple
    size_gb: 96
    gpu_limit_gib: {value: 72, source: xiongjiedai-mac-logs, basis: calculated}
  - source: hf-apple
    size_gb: 256
    gpu_limit_gib: {value: 192, source: xiongjiedai-mac-logs, basis: calculated}
    launch_price_usd: {value: 7099, source: sunkcost-hardware, note: For a complete Mac Studio}
processor:
  source: sunkcost-hardware
  chip: M3 Ultra
  sm_count: 80
  shader_cores: {value: 10240, source: metal-benchmarks, basis: calculated}
  tensor_cores: {value: 0, source: gpu-forge-m5}
vector_tflops:
  source: metal-benchmarks
  fp64: {value: unsupported, source: mlx-data-types}
  fp32:
    value: 28.26
    basis: calculated
    note: From the core count and a clock that the vendor does not publish
  fp16: {value: 28.26, basis: calculated, note: Matrix products run at this rate too}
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
  boost: {value: 1380, basis: estimated, note: Taken to be that of the M3 Max}
board:
  source: sunkcost-hardware
  form_factor: System on a chip
  power_w:
    value: 180
    source: hf-apple
    basis: estimated
    note: A third party's figure for the whole chip, with any number of GPU cores
  system_power_w: {value: 270, note: A Mac Studio with 80 GPU cores}
  system_idle_w: {value: 9, note: A Mac Studio with 80 GPU cores}
release:
  source: hf-apple
  date: "2025"
  launch_price_usd: {value: 9499, source: sunkcost-hardware, note: For a complete Mac Studio}
