name: GH200 144GB
aliases: [GH200 144GB HBM3e]
architecture: hopper
segment: datacenter
pairs: rivals
memory:
  source: mlperf-inference-v4.1
  size_gb: 144
  bandwidth_gb_s: {value: 4900, source: epoch}
  type: {value: HBM3e, source: ml-engineering}
  ecc:
    value: true
    source: nvidia-mem-errors
    note: Inferred from the handling of memory errors that the vendor documents
processor:
  source: gh200-opencl
  chip: {value: GH100, source: nvidia-mig}
  sm_count: {value: 132, basis: calculated}
  shader_cores: {value: 16896, basis: calculated}
  tensor_cores: {value: 528, basis: calculated}
  tensor_core_generation: {value: "4", source: gmasse}
vector_tflops:
  source: epoch
  fp64: 33.45
  fp32: 66.91
tensor_tflops:
  source: epoch
  fp64: {value: 66.9, source: gpu-specs, basis: calculated}
  tf32: 494.5
  bf16: 989.5
  fp16: 989.5
  fp8: {value: 1978.9, source: gpu-specs, basis: calculated}
  fp4: {value: unsupported, source: nvidia-cuda-guide}
  int8: 1979
  sparsity: {value: true, source: gpu-specs-notes}
clocks_mhz:
  source: gh200-opencl
  boost: {value: 1980, basis: calculated}
  tensor: {value: 1830, source: ml-engineering, basis: calculated}
board:
  source: ml-engineering-network
  form_factor: {value: Superchip, source: epoch}
  power_w:
    value: 900
    source: ml-engineering
    basis: measured
    note: One machine's limit, perhaps with the CPU
  link: NVLink
  link_two_way_gb_s: {value: 900, basis: calculated}
apis:
  source: nvidia-mig
  compute_capability: "9.0"
release:
  source: epoch
  date: "2023-08-08"
