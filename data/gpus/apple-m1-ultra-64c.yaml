name: M1 Ultra 64-core
architecture: apple-m1
segment: unified
pairs: rivals
memory:
  source: apple-silicon-guide
  size_gb: {value: 128, note: The CPU and the operating system use it too}
  bandwidth_gb_s: 800
  bus_bits: {value: 1024, source: applegpuinfo}
  data_rate_gbit_s: {value: 6.4, source: applegpuinfo, basis: calculated}
  unified: true
  gpu_limit_gib:
    value: 96
    source: xiongjiedai-mac-logs
    basis: calculated
    note: Two thirds up to 32 GB and three quarters above; newer macOS releases give a little more
  gpu_limit_setting: {value: Metal's default limit, source: xiongjiedai-mac-logs}
other_sizes:
  - source: apple-silicon-guide
    size_gb: 64
    gpu_limit_gib: {value: 48, source: xiongjiedai-mac-logs, basis: calculated}
processor:
  source: apple-silicon-guide
  chip: M1 Ultra
  sm_count: 64
  shader_cores: {value: 8192, source: metal-benchmarks, basis: calculated}
  tensor_cores: {value: 0, source: gpu-forge-m5}
vector_tflops:
  source: metal-benchmarks
  fp64: unsupported
  fp32:
    value: 21.23
    basis: calculated
    note: From the core count and a clock that the vendor does not publish
  fp16: {value: 21.23, basis: calculated, note: Matrix products run at this rate too}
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
  boost: {value: 1296, basis: measured, note: Observed by owners; the vendor gives no clock}
board:
  source: apple-studio-power
  form_factor: {value: System on a chip, source: apple-silicon-guide}
  power_w:
    value: 120
    source: hf-apple
    basis: estimated
    note: A third party's figure for the whole chip, with any number of GPU cores
  system_power_w: {value: 215, note: A Mac Studio with 48 GPU cores}
  system_idle_w: {value: 13, note: A Mac Studio with 48 GPU cores}
release:
  source: wiki-mac-studio
  date: "2022-03-18"
