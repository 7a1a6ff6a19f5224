name: M2 Max 38-core
architecture: apple-m2
segment: unified
pairs: rivals
memory:
  source: applewiki-studio
  size_gb: {value: 96, note: The CPU and the operating system use it too}
  bandwidth_gb_s: {value: 400, source: imore-m2}
  type: LPDDR5
  bus_bits: {value: 512, source: applegpuinfo}
  data_rate_gbit_s: {value: 6.4, source: applegpuinfo, basis: calculated}
  unified: true
  gpu_limit_gib:
    value: 72
    source: xiongjiedai-mac-logs
    basis: calculated
    note: Two thirds up to 32 GB and three quarters above; newer macOS releases give a little more
  gpu_limit_setting: {value: Metal's default limit, source: xiongjiedai-mac-logs}
other_sizes:
  - source: applewiki-studio
    size_gb: 32
    gpu_limit_gib: {value: 21.33, source: xiongjiedai-mac-logs, basis: calculated}
  - source: applewiki-studio
    size_gb: 64
    gpu_limit_gib: {value: 48, source: xiongjiedai-mac-logs, basis: calculated}
processor:
  source: applewiki-studio
  chip: M2 Max
  sm_count: 38
  shader_cores: {value: 4864, source: metal-benchmarks, basis: calculated}
  tensor_cores: {value: 0, source: gpu-forge-m5}
vector_tflops:
  source: metal-benchmarks
  fp64: unsupported
  fp32:
    value: 13.6
    basis: calculated
    note: From the core count and a clock that the vendor does not publish
  fp16: {value: 13.6, basis: calculated, note: Matrix products run at this rate too}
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
  source: apple-studio-power
  form_factor: {value: System on a chip, source: applewiki-studio}
  power_w:
    value: 80
    source: hf-apple
    basis: estimated
    note: A third party's figure for the whole chip, with any number of GPU cores
  system_power_w: {value: 145, note: A Mac Studio with 30 GPU cores}
  system_idle_w: {value: 9, note: A Mac Studio with 30 GPU cores}
release:
  source: onmsft-m2
  date: "2023-01-24"
