name: M1 Max 32-core
architecture: apple-m1
segment: unified
pairs: rivals
memory:
  source: matzav-m1
  size_gb: {value: 64, note: The CPU and the operating system use it too}
  bandwidth_gb_s: {value: 400, source: toms-m1}
  bus_bits: {value: 512, source: applegpuinfo}
  data_rate_gbit_s: {value: 6.4, source: applegpuinfo, basis: calculated}
  unified: true
  gpu_limit_gib:
    value: 48
    source: xiongjiedai-mac-logs
    basis: calculated
    note: Two thirds up to 32 GB and three quarters above; newer macOS releases give a little more
  gpu_limit_setting: {value: Metal's default limit, source: xiongjiedai-mac-logs}
other_sizes:
  - source: matzav-m1
    size_gb: 32
    gpu_limit_gib: {value: 21.33, source: xiongjiedai-mac-logs, basis: calculated}
processor:
  source: toms-m1
  chip: M1 Max
  sm_count: 32
  shader_cores: {value: 4096, source: metal-benchmarks, basis: calculated}
  tensor_cores: {value: 0, source: gpu-forge-m5}
vector_tflops:
  source: metal-benchmarks
  fp64: unsupported
  fp32:
    value: 10.62
    basis: calculated
    note: From the core count and a clock that the vendor does not publish
  fp16: {value: 10.62, basis: calculated, note: Matrix products run at this rate too}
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
  form_factor: {value: System on a chip, source: toms-m1}
  power_w:
    value: 60
    source: hf-apple
    basis: estimated
    note: A third party's figure for the whole chip, with any number of GPU cores
  system_power_w: {value: 115, note: A Mac Studio with 32 GPU cores}
  system_idle_w: {value: 11, note: A Mac Studio with 32 GPU cores}
release:
  source: hf-apple
  date: "2021"
