name: GH200 96GB
aliases: [GH200 480GB]
architecture: hopper
segment: datacenter
pairs: core
# Each has a CPU of its own, and no listed cloud machine holds a second.
max_per_job: 1
memory:
  source: ml-engineering
  size_gb: 96
  bandwidth_gb_s: 4000
  type: HBM3
  ecc:
    value: true
    source: nvidia-mem-errors
    note: Inferred from the handling of memory errors that the vendor documents
processor:
  source: gh200-opencl
  chip: {value: GH100, source: nvidia-mig}
  sm_count: 132
  shader_cores: 16896
  tensor_cores: {value: 528, basis: calculated}
  tensor_core_generation: {value: "4", source: gmasse}
vector_tflops:
  source: epoch
  fp64: 33.45
  fp32: {value: 67, source: ml-engineering}
  fp16: {value: 134, source: lockwood-h100, basis: calculated}
tensor_tflops:
  source: ml-engineering
  fp64: {value: 66.9, source: gpu-specs, basis: calculated}
  tf32: 494.5
  bf16: 989
  fp16: 989
  fp8: 1979
  fp4: {value: unsupported, source: nvidia-cuda-guide}
  int8: 1979
  sparsity: {value: true, source: gpu-specs-notes}
clocks_mhz:
  source: gh200-opencl
  boost: 1980
  tensor: {value: 1830, source: ml-engineering, basis: calculated}
board:
  source: ml-engineering-network
  form_factor: {value: Superchip, source: ml-engineering}
  link: NVLink
  link_two_way_gb_s: 900
  mig_instances: {value: 7, source: nvidia-mig}
apis:
  source: nvidia-mig
  compute_capability: "9.0"
