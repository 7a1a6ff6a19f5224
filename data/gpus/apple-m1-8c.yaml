name: M1 8-core
architecture: apple-m1
segment: unified
pairs: rivals
memory:
  source: hf-apple
  size_gb: {value: 16, note: The CPU and the operating system use it too}
  bandwidth_gb_s: {value: 68.25, source: toms-m1}
  bus_bits: {value: 128, source: applegpuinfo}
  data_rate_gbit_s: {value: 4.266, source: applegpuinfo, basis: calculated}
  unified: true
  gpu_limit_gib:
    value: 10.67
    source: xiongjiedai-mac-logs
    basis: calculated
    note: Two thirds up to 32 GB and three quarters above; newer macOS releases give a little more
  gpu_limit_setting: {value: Metal's default limit, source: xiongjiedai-mac-logs}
other_sizes:
  - source: hf-apple
    size_gb: 8
    gpu_limit_gib: {value: 5.33, source: xiongjiedai-mac-logs, basis: calculated}
processor:
  source: toms-m1
  chip: M1
  sm_count: 8
  shader_cores: {value: 1024, source: metal-benchmarks, basis: calculated}
  tensor_cores: {value: 0, source: gpu-forge-m5}
vector_tflops:
  source: metal-benchmarks
  fp64: unsupported
  fp32:
    value: 2.62
    basis: calculated
    note: From the core count and a clock that the vendor does not publish
  fp16: {value: 2.62, basis: calculated, note: Matrix products run at this rate too}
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
  boost: {value: 1278, basis: measured, note: Observed by owners; the vendor gives no clock}
board:
  source: df-mini
  form_factor: {value: System on a chip, source: toms-m1}
  power_w:
    value: 15
    source: hf-apple
    basis: estimated
    note: A third party's figure for the whole chip, with any number of GPU cores
  system_power_w: {value: 39, note: A Mac mini}
  system_idle_w: {value: 7, note: A Mac mini}
release:
  source: hf-apple
  date: "2020"
