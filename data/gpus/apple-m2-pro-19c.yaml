name: M2 Pro 19-core
architecture: apple-m2
segment: unified
pairs: rivals
memory:
  source: ars-m4
  size_gb: {value: 32, note: The CPU and the operating system use it too}
  bandwidth_gb_s: {value: 200, source: onmsft-m2}
  bus_bits: {value: 256, source: applegpuinfo}
  data_rate_gbit_s: {value: 6.4, source: applegpuinfo, basis: calculated}
  unified: true
  gpu_limit_gib:
    value: 21.33
    source: xiongjiedai-mac-logs
    basis: calculated
    note: Two thirds up to 32 GB and three quarters above; newer macOS releases give a little more
  gpu_limit_setting: {value: Metal's default limit, source: xiongjiedai-mac-logs}
other_sizes:
  - source: ars-m4
    size_gb: 16
    gpu_limit_gib: {value: 10.67, source: xiongjiedai-mac-logs, basis: calculated}
processor:
  source: t3-m2
  chip: M2 Pro
  sm_count: 19
  shader_cores: {value: 2432, source: metal-benchmarks, basis: calculated}
  tensor_cores: {value: 0, source: gpu-forge-m5}
vector_tflops:
  source: metal-benchmarks
  fp64: unsupported
  fp32:
    value: 6.8
    basis: calculated
    note: From the core count and a clock that the vendor does not publish
  fp16: {value: 6.8, basis: calculated, note: Matrix products run at this rate too}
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
  source: metal-benchmarks
  boost: {value: 1398, basis: measured, note: Observed by owners; the vendor gives no clock}
board:
  source: t3-m2
  form_factor: System on a chip
  power_w:
    value: 35
    source: hf-apple
    basis: estimated
    note: A third party's figure for the whole chip, with any number of GPU cores
  system_power_w: {value: 100, source: macgadget-mini, note: A Mac mini}
release:
  source: onmsft-m2
  date: "2023-01-24"
