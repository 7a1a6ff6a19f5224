name: M4 Max 40-core
architecture: apple-m4
segment: unified
pairs: rivals
memory:
  source: sunkcost-hardware
  size_gb: {value: 128, note: The CPU and the operating system use it too}
  bandwidth_gb_s: 546
  type: {value: LPDDR5X, source: applegpuinfo}
  bus_bits: {value: 512, source: applegpuinfo}
  data_rate_gbit_s: {value: 8.533, source: applegpuinfo, basis: calculated}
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
    launch_price_usd: {value: 2499, note: For a complete Mac Studio}
  - source: sunkcost-hardware
    size_gb: 64
    gpu_limit_gib: {value: 48, source: xiongjiedai-mac-logs, basis: calculated}
    launch_price_usd: {value: 2699, note: For a complete Mac Studio}
processor:
  source: sunkcost-hardware
  chip: M4 Max
  sm_count: 40
  shader_cores: {value: 5120, source: metal-benchmarks, basis: calculated}
  tensor_cores: {value: 0, source: gpu-forge-m5}
vector_tflops:
  source: metal-benchmarks
  fp64: {value: unsupported, source: mlx-data-types}
  fp32:
    value: 16.16
    basis: calculated
    note: From the core count and a clock that the vendor does not publish
  fp16: {value: 16.16, basis: calculated, note: Matrix products run at this rate too}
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
  source: oakley-m4
  boost: {value: 1578, basis: estimated, note: Taken to be that of the M4 Pro}
board:
  source: sunkcost-hardware
  form_factor: System on a chip
  power_w:
    value: 100
    source: hf-apple
    basis: estimated
    note: A third party's figure for the whole chip, with any number of GPU cores
  system_power_w: {value: 145, note: A Mac Studio with 32 GPU cores}
  system_idle_w: {value: 6, note: A Mac Studio with 32 GPU cores}
release:
  source: hf-apple
  date: "2024"
  launch_price_usd: {value: 3499, source: sunkcost-hardware, note: For a complete Mac Studio}
